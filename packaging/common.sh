# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this one use its variables.
# What every package needs. Each script leaves its packages in dist/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

version=$(cargo pkgid | sed 's/.*[#@]//')
mkdir -p dist

# stage SYSTEM: makes an empty folder to gather a package's files in, and names it $stage.
stage() {
  stage=target/stage/$1
  rm -rf "$stage"
  mkdir -p "$stage"
}

# add_documents FOLDER TARGET: the manual, and the licences of all that is built in for TARGET.
add_documents() {
  mkdir -p "$1"
  cp -R README.md README.ru.md LICENSE docs "$1"
  packaging/licences "$2" >"$1/THIRD-PARTY.txt"
}
