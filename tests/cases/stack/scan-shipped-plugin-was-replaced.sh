# The plugin is not the one that its package installed, so the package does not vouch for it.
. "$CASES_LIB"
glibc_root root
obj client.o "$(defines suite_log)"
host root/usr/bin/client client.o -rdynamic
so root/usr/lib/suite/queue.so "$(calls plugin_main suite_log server_lock)"
info=root/var/lib/dpkg/info
mkdir -p $info
printf '%s\n' /. /usr/bin/client /usr/lib/suite/queue.so >$info/suite.list
(cd root && md5sum usr/bin/client usr/lib/suite/queue.so) >$info/suite.md5sums
so root/usr/lib/suite/queue.so "$(calls plugin_main suite_log suite_newer)"
fails suite_newer "${CHROOT[@]}" root /usr/bin/client /usr/lib/suite/queue.so
error undefined-symbol 'unknown too-old never-defined' suite_newer
ask check --root root /usr
