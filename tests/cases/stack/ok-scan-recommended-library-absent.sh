# The package only recommends the library of this module, and that is not installed.
. "$CASES_LIB"
glibc_root root
so libquill.so.3 "$(defines quill_draw)"
host root/usr/bin/shell
so root/usr/lib/shell/quill.so "$(calls plugin_main quill_draw)" libquill.so.3
rm libquill.so.3
mkdir -p root/var/lib/dpkg/info
printf '%s\n' /. /usr/bin/shell /usr/lib/shell/quill.so >root/var/lib/dpkg/info/shell.list
printf '%s\n' 'Package: shell' 'Status: install ok installed' 'Recommends: libquill3t64 (>= 1)' '' \
  'Package: libquill30' 'Status: install ok installed' >root/var/lib/dpkg/status
works "${CHROOT[@]}" root /usr/bin/shell
ask check --root root /usr
