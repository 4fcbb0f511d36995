package dev.whylink.diagnosis.rule;

import dev.whylink.model.Cause;
import dev.whylink.symbol.NearMiss;

/** A near miss in words, whether files or a log show it. */
public record NearMissWording(Cause cause, String headline, String advice) {
    public static NearMissWording of(NearMiss.Kind kind, String user, String provider, String what) {
        return switch (kind) {
            case WANTS_NEW_STRING_ABI -> stringAbi(user, provider);
            case WANTS_OLD_STRING_ABI -> stringAbi(provider, user);
            case WANTS_LIBCXX -> standardLibrary(user, provider);
            case WANTS_LIBSTDCXX -> standardLibrary(provider, user);
            case DEFINED_WITHOUT_RTTI ->
                new NearMissWording(
                        Cause.CXX_ABI,
                        provider + " was built with -fno-rtti, and " + user + " needs its type information",
                        "build " + user + " with -fno-rtti too, or " + provider + " with RTTI");
            case OTHER_NAMESPACE_VERSION ->
                new NearMissWording(
                        Cause.CXX_ABI,
                        user + " was built against another release of " + provider
                                + ", whose namespace has another version",
                        "rebuild " + user + " against the headers of this " + provider);
            case WANTS_C_LINKAGE ->
                new NearMissWording(
                        Cause.LANGUAGE_LINKAGE,
                        provider + " defines " + what + " as C++, and " + user + " expects C",
                        "declare it extern \"C\" where " + provider + " is compiled");
            case WANTS_CXX_LINKAGE ->
                new NearMissWording(
                        Cause.LANGUAGE_LINKAGE,
                        provider + " defines " + what + " as C, and " + user + " expects C++",
                        "declare it extern \"C\" where " + user + " is compiled");
            case FORTRAN_SPELLING ->
                new NearMissWording(
                        Cause.FORTRAN_MANGLING,
                        user + " and " + provider + " spell Fortran names differently",
                        "build both with one compiler and one underscore setting (-fno-underscoring, -fsecond-underscore), or use bind(C, name=...)");
            case SIGNATURE ->
                new NearMissWording(
                        Cause.SIGNATURE_MISMATCH,
                        provider + " defines " + what + " with another signature than " + user + " expects",
                        "rebuild " + user + " against the headers of this " + provider);
        };
    }

    private static NearMissWording stringAbi(String withNew, String withOld) {
        return new NearMissWording(
                Cause.CXX_ABI,
                withNew + " uses the C++11 std::string ABI, and " + withOld + " the old one",
                "build both with one value of _GLIBCXX_USE_CXX11_ABI: " + withNew + " has 1, " + withOld + " has 0");
    }

    private static NearMissWording standardLibrary(String withLibcxx, String withLibstdcxx) {
        return new NearMissWording(
                Cause.CXX_ABI,
                withLibcxx + " was built with libc++, and " + withLibstdcxx + " with libstdc++",
                "build both with one C++ standard library (-stdlib=)");
    }
}
