# shellcheck shell=sh
# Finds a JDK and Maven, or gets them from conda-forge. Sourced by the other scripts.

required_java=25

say() {
    printf 'whylink: %s\n' "$*" >&2
}

die() {
    say "$@"
    exit 2
}

# Reads the release file, because starting each candidate JVM would take far longer.
is_usable_jdk() {
    [ -x "$1/bin/java" ] && [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
    feature=$(sed -n 's/^JAVA_VERSION="\([0-9][0-9]*\).*/\1/p' "$1/release")
    [ "${feature:-0}" -ge "$required_java" ]
}

follow_links() {
    link=$1
    while [ -h "$link" ]; do
        target=$(readlink "$link")
        case $target in
            /*) link=$target ;;
            *) link=${link%/*}/$target ;;
        esac
    done
    printf '%s\n' "$link"
}

# Directories whose children are JDKs, one a line.
jdk_parents() {
    if [ -n "${WHYLINK_JDK_DIRS+set}" ]; then
        printf '%s\n' "$WHYLINK_JDK_DIRS" | tr : '\n'
        return
    fi
    printf '%s\n' /usr/lib/jvm /usr/lib64/jvm /usr/java /usr/local /opt /opt/java \
        /Library/Java/JavaVirtualMachines "${HOME-}/Library/Java/JavaVirtualMachines" \
        /opt/homebrew/opt /usr/local/opt /home/linuxbrew/.linuxbrew/opt \
        "${SDKMAN_DIR:-${HOME-}/.sdkman}/candidates/java" "${HOME-}/.jdks" \
        "${HOME-}/.asdf/installs/java" "${HOME-}/.local/share/mise/installs/java" \
        "${HOME-}/.conda/envs" "${HOME-}/miniforge3/envs" "${HOME-}/miniconda3/envs" \
        "${MAMBA_ROOT_PREFIX:-${HOME-}/micromamba}/envs"
}

# Places where a JDK may be installed, best first, one a line.
jdk_candidates() {
    printf '%s\n' "${JAVA_HOME-}"
    printf '%s\n' "$PATH" | tr : '\n' | while IFS= read -r directory; do
        [ -x "$directory/java" ] || continue
        java=$(follow_links "$directory/java")
        printf '%s\n' "${java%/*}/.."
    done
    printf '%s\n' "${CONDA_PREFIX-}"
    jdk_parents | while IFS= read -r parent; do
        [ -z "$parent" ] || printf '%s\n' "$parent"/*
    done
}

# Prints the JDK home inside an installation, in the plain, conda, macOS or Homebrew layout.
jdk_home_in() {
    [ -n "$1" ] || return 1
    for home in "$1" "$1/lib/jvm" "$1/Contents/Home" "$1/libexec" "$1/libexec/openjdk.jdk/Contents/Home"; do
        if is_usable_jdk "$home"; then
            (cd -P -- "$home" && pwd)
            return
        fi
    done
    return 1
}

# No pipe: leaving one early is a failure to a caller that sets pipefail.
installed_jdk() {
    while IFS= read -r candidate; do
        jdk_home_in "$candidate" && return
    done <<CANDIDATES
$(jdk_candidates)
CANDIDATES
    return 1
}

conda_client() {
    for client in micromamba mamba conda "${MAMBA_EXE-}" "${CONDA_EXE-}"; do
        [ -n "$client" ] && command -v "$client" && return
    done
    return 1
}

# from_conda_forge PREFIX PACKAGE [OPTION...]: installs once. Returns 1 when there is no conda client.
from_conda_forge() {
    prefix=$1
    shift
    [ ! -e "$prefix/.complete" ] || return 0
    conda=$(conda_client) || return 1
    say "installing $1 from conda-forge into $prefix"
    rm -rf "$prefix"
    mkdir -p "${prefix%/*}"
    if ! "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" \
        </dev/null >"$prefix.log" 2>&1; then
        tail -n 20 "$prefix.log" >&2
        die "${conda##*/} could not install $1; the whole log is $prefix.log"
    fi
    : >"$prefix/.complete"
}

# conda-forge's JDK knows only the public authorities. Maven should trust what a distribution's JDK would, such as the
# certificate of a company's mirror.
use_system_trust_store() {
    for store in /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts; do
        if [ -r "$store" ]; then
            export MAVEN_OPTS="-Djavax.net.ssl.trustStore=$store ${MAVEN_OPTS-}"
            return
        fi
    done
}

# require_jdk TOOLS_DIRECTORY: sets $jdk.
require_jdk() {
    if [ -n "${WHYLINK_JAVA_HOME-}" ]; then
        jdk=$(jdk_home_in "$WHYLINK_JAVA_HOME") ||
            die "WHYLINK_JAVA_HOME is $WHYLINK_JAVA_HOME, which is not a JDK $required_java or newer"
        return
    fi
    jdk=$(installed_jdk) && return
    if from_conda_forge "$1/jdk" "openjdk=$required_java" && jdk=$(jdk_home_in "$1/jdk"); then
        use_system_trust_store
        return
    fi
    die "found no JDK $required_java or newer. Install one, then run this command again:
  Debian 13, Ubuntu   sudo apt-get install openjdk-$required_java-jdk-headless
  Fedora, RHEL        sudo dnf install java-$required_java-openjdk-devel
  macOS               brew install openjdk
  anywhere            unpack a JDK from https://adoptium.net and set WHYLINK_JAVA_HOME to it,
                      or install micromamba, and whylink gets a JDK from conda-forge"
}

# require_maven TOOLS_DIRECTORY: sets $maven.
require_maven() {
    for maven in "$(command -v mvn)" "${MAVEN_HOME:+$MAVEN_HOME/bin/mvn}" \
        "${SDKMAN_DIR:-${HOME-}/.sdkman}/candidates/maven/current/bin/mvn"; do
        [ -x "$maven" ] && return
    done
    maven=$1/maven/bin/mvn
    # Maven's one dependency is a JDK, which is already at hand.
    from_conda_forge "$1/maven" maven=3 --no-deps && return
    die "found no Maven, which builds whylink. Install it, then run this command again:
  Debian, Ubuntu   sudo apt-get install maven
  Fedora, RHEL     sudo dnf install maven
  macOS            brew install maven
  anywhere         install micromamba, and whylink gets Maven from conda-forge"
}

run_maven() {
    JAVA_HOME=$jdk "$maven" --batch-mode --no-transfer-progress "$@"
}
