# The last stage of a build did not copy the program that the image starts.
. "$CASES_LIB"
glibc_root base
oci image '{"Entrypoint":["/app/server"],"Cmd":["/etc"]}' base
fails 'No such file' "${CHROOT[@]}" base /app/server
error interpreter-not-found not-installed /app/server
ask check image
