# shellcheck shell=bash
# For ./check --windows: Windows' own Python and the built wheel, under Wine. The caller sets $root.
: "${root:?}"

set_up_windows() {
  local home=$root/.venvs/windows
  export WINEPREFIX=$home/wine WINEDEBUG=-all WINDOWS_PYTHON=$home/python/python.exe
  export WINEDLLOVERRIDES="mscoree,mshtml=" # or Wine offers to download .NET and a browser

  if [[ ! -f $WINDOWS_PYTHON ]]; then
    if ! command -v micromamba >/dev/null; then
      say "Please install micromamba, which fetches Python for Windows, and run this again."
      return 1
    fi
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --platform win-64 \
      --prefix "$home/python" --override-channels --channel conda-forge python=3.11
  fi
  if [[ ! -d $WINEPREFIX ]]; then
    wine winecfg -v win10
    wineserver --wait
  fi

  rm -rf "$home/dist"
  python -m build --no-isolation --wheel --outdir "$home/dist" "$root" >/dev/null
  install .venvs/uv uv uv==0.13.15 # pip would choose the dependencies for Linux
  .venvs/uv/bin/uv pip install --quiet --system-certs --python "$(command -v python)" \
    --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
    --target "$home/python/Lib/site-packages" --reinstall-package trashcards \
    --constraints "$root/requirements-dev.txt" "$home"/dist/*.whl
}

# in_a_pretend_home COMMAND...: runs it in a network namespace with one adapter and no way out.
in_a_pretend_home() {
  # shellcheck disable=SC2016
  unshare -rnm sh -c '
    mount -t sysfs none /sys &&
    ip link set lo up && ip link add wlan0 type veth peer name router &&
    ip addr add 192.168.77.5/24 dev wlan0 && ip link set wlan0 up && ip link set router up &&
    ip route add default via 192.168.77.1 || exit
    wineserver --persistent
    trap "wineserver --kill" EXIT
    wine wineboot >/dev/null 2>&1
    "$@"' - "$@"
}
