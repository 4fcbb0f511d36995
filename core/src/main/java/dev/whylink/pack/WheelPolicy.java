package dev.whylink.pack;

import dev.whylink.util.Ini;
import org.jspecify.annotations.Nullable;

/** What the platform tag of a wheel promises about the libraries that it needs from outside. */
public final class WheelPolicy {
    private final Ini facts;

    private WheelPolicy(Ini facts) {
        this.facts = facts;
    }

    /** Null for a package that makes no such promise. */
    public static @Nullable WheelPolicy of(Parcel parcel) {
        if (parcel.kind() == PackageKind.WHEEL) {
            String tag = parcel.path().substring(parcel.path().lastIndexOf('-') + 1);
            for (Ini policy : Ini.read(WheelPolicy.class, "wheel-policies.ini")) {
                if (tag.startsWith(policy.name())) {
                    return new WheelPolicy(policy);
                }
            }
        }
        return null;
    }

    public boolean allows(String library) {
        return facts.matches("allows", library);
    }
}
