#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. It leaves the system's Python alone: the harness uses it.
set -euo pipefail
umask 022
cd /autograder/source
# Outside /root and /autograder, since students' code runs as another user and must reach its libraries.
prefix=/opt/autograder

export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -y -qq --no-install-recommends --no-upgrade ca-certificates libseccomp2 python3-pip

tools=$(mktemp -d)
python3 -m pip install --quiet --target "$tools" "py-rattler==0.30.*" "uv==0.14.*"
HOME=$tools PYTHONPATH=$tools python3 install_python.py "$(cat python-version.txt)" "$prefix"
"$tools/bin/uv" pip install --quiet --no-cache --compile-bytecode --python "$prefix/bin/python" \
    --requirements requirements.txt --constraints constraints.txt ./*.whl
rm -rf "$tools"

# Each submission starts from this image, and would otherwise list the fonts anew.
HOME=/root "$prefix/bin/python" -c "import matplotlib.pyplot"
