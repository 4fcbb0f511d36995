# An image for bare metal need not keep to pages.
. "$CASES_LIB"
obj boot.o "$(defines _start)"
mkdir share
ld -n -Ttext=0x1234 -o share/boot.img boot.o
chmod -x share/boot.img
exe bin/app "$(defines main)"
works bin/app
ask check bin share
