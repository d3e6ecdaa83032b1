# What the scripts of this folder share.

# install_debian PACKAGE... installs them if it can, and otherwise says what is missing.
install_debian() {
	if [[ $EUID -ne 0 ]] || ! command -v apt-get >/dev/null; then
		echo "$0: please install $* (as Debian names it)" >&2
		return 1
	fi
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}
