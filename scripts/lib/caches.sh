# shellcheck shell=sh
# Makes the AOT caches. Its user defines "jvm ARGUMENT...", which runs java as the launcher will: with its flags,
# and with whylink's classes at hand.

# shellcheck disable=SC2034 # For its users.
caches='files scan full'

# place_decoder JDK JAR DIRECTORY WORK_DIRECTORY
# The zstd library looks for its native code in java.library.path, before it unpacks a copy for each run.
place_decoder() (
    mkdir -p "$4" && cd "$4" || exit
    platform=$(uname -sm | tr '[:upper:] ' '[:lower:]/' | sed 's|linux/x86_64|linux/amd64|; s|arm64|aarch64|')
    "$1/bin/jar" --extract --file "$2" "$platform/" && mv "$platform"/libzstd-jni* "$3"
)

# make_cache DIRECTORY NAME
make_cache() {
    jvm -XX:AOTMode=record "-XX:AOTConfiguration=$2.training" dev.whylink.cli.Training "$2" &&
        jvm -Xlog:aot=warning -XX:AOTMode=create "-XX:AOTConfiguration=$2.training" "-XX:AOTCache=$2.aot" &&
        mv "$2.aot" "$1/$2.aot"
}

# make_caches DIRECTORY WORK_DIRECTORY
make_caches() (
    mkdir -p "$2"
    cd "$2" || exit
    { make_cache "$1" files && make_cache "$1" scan; } &
    make_cache "$1" full && full=0 || full=$?
    wait $! && [ "$full" -eq 0 ]
)
