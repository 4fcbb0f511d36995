# The recommended package is installed, so its library should be there.
. "$CASES_LIB"
glibc_root root
so libquill.so.3 "$(defines quill_draw)"
host root/usr/bin/shell
so root/usr/lib/shell/quill.so "$(calls plugin_main quill_draw)" libquill.so.3
rm libquill.so.3
mkdir -p root/var/lib/dpkg/info
printf '%s\n' /. /usr/bin/shell /usr/lib/shell/quill.so >root/var/lib/dpkg/info/shell.list
printf '%s\n' 'Package: shell' 'Status: install ok installed' 'Recommends: libquill3t64 (>= 1)' '' \
  'Package: libquill3t64' 'Status: install ok installed' >root/var/lib/dpkg/status
fails libquill.so.3 "${CHROOT[@]}" root /usr/bin/shell /usr/lib/shell/quill.so
error library-not-found not-installed libquill.so.3
ask check --root root /usr
