# The package has the plugins of a whole suite, and only the client is installed.
. "$CASES_LIB"
glibc_root root
obj client.o "$(defines suite_log)"
host root/usr/bin/client client.o -rdynamic
so root/usr/lib/suite/queue.so "$(calls plugin_main suite_log server_lock)"
info=root/var/lib/dpkg/info
mkdir -p $info
printf '%s\n' /. /usr/bin/client /usr/lib/suite/queue.so >$info/suite.list
(cd root && md5sum usr/bin/client usr/lib/suite/queue.so) >$info/suite.md5sums
obj server.o "$(defines suite_log server_lock)"
host server server.o -rdynamic
works ./server root/usr/lib/suite/queue.so
ask check --root root /usr
