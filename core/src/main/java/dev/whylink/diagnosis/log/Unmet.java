package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.KnownLibrary;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.model.Cause;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The undefined symbols of one link or one load. Each rule claims those that it can explain. */
final class Unmet {
    /** A complaint, with its symbol read. */
    record Need(Complaint complaint, PrintedSymbol symbol, Optional<KnownLibrary> home) {
        String object() {
            return complaint.object();
        }

        boolean isOfRuntime() {
            return home.filter(KnownLibrary::isSystem).isPresent()
                    || symbol.entity().startsWith("std::");
        }

        boolean isAt(Predicate<KnownLibrary> test) {
            return home.filter(test).isPresent();
        }
    }

    final Inquiry inquiry;
    final Complaint first;
    private final Set<Need> left = new LinkedHashSet<>();
    private final List<Claim> claims = new ArrayList<>();

    /** A draft, and the needs and complaints that it accounts for. */
    record Claim(Draft draft, List<Need> needs, List<Complaint> complaints) {
        Complaint first() {
            return complaints.getFirst();
        }

        /** The file that has the needs, by name. */
        String user() {
            return Inquiry.nameOfUser(first());
        }
    }

    Unmet(Inquiry inquiry, List<Complaint> complaints) {
        this.inquiry = inquiry;
        first = complaints.getFirst();
        for (Complaint complaint : complaints) {
            PrintedSymbol symbol = PrintedSymbol.of(complaint);
            left.add(new Need(
                    complaint,
                    symbol,
                    symbol.home()
                            .flatMap(home -> onItsPlatform(home, complaint))
                            .or(() -> solarisSockets(complaint))));
        }
    }

    /** The names that both C++ libraries have are libc++'s on Apple's systems. */
    private static Optional<KnownLibrary> onItsPlatform(KnownLibrary home, Complaint complaint) {
        return complaint.tool().isApple() && home.stem().equals("libstdc++")
                ? KnownLibraries.named("libc++.so")
                : Optional.of(home);
    }

    private static Optional<KnownLibrary> solarisSockets(Complaint complaint) {
        return KnownLibraries.named("libsocket.so")
                .filter(sockets ->
                        complaint.tool() == Tool.SOLARIS_LINKER && sockets.hasUnportable(complaint.subject()));
    }

    List<Need> left() {
        return List.copyOf(left);
    }

    Optional<Claim> claim(Cause cause, Predicate<Need> test) {
        List<Need> needs = left.stream().filter(test).collect(Collectors.toCollection(ArrayList::new));
        if (needs.isEmpty()) {
            return Optional.empty();
        }
        needs.forEach(left::remove);
        List<Complaint> complaints =
                needs.stream().map(Need::complaint).collect(Collectors.toCollection(ArrayList::new));
        Draft draft = inquiry.draft(complaints, cause)
                .symptom(done -> done.count() == 0
                        ? "needs a symbol that the log does not name"
                        : "needs " + done.listed()
                                + (first.tool().isLinker()
                                        ? "; the linker finds no definition"
                                        : "; nothing loaded exports " + Words.them(done.count())));
        Claim claim = new Claim(draft, needs, complaints);
        claims.add(claim);
        return Optional.of(claim);
    }

    /** What is left joins an earlier claim that it seems to go with. */
    void join(BiPredicate<Claim, Need> belongs, BiConsumer<Claim, List<Need>> tell) {
        for (Claim claim : claims) {
            List<Need> joining =
                    left.stream().filter(need -> belongs.test(claim, need)).toList();
            if (!joining.isEmpty()) {
                for (Need need : joining) {
                    left.remove(need);
                    claim.complaints().add(need.complaint());
                    Inquiry.name(claim.draft(), need.complaint());
                }
                tell.accept(claim, joining);
            }
        }
    }

    /** Names that share a first word or a namespace with explained ones have the same cause. */
    void joinKin() {
        IdentityHashMap<Claim, Set<String>> marks = new IdentityHashMap<>();
        claims.forEach(claim -> marks.put(
                claim, claim.needs().stream().map(need -> need.symbol().mark()).collect(Collectors.toSet())));
        join(
                (claim, need) -> marks.getOrDefault(claim, Set.of())
                        .contains(need.symbol().mark()),
                (_, _) -> {});
    }

    static List<KnownLibrary> homesOf(List<Need> needs) {
        return needs.stream().flatMap(need -> need.home().stream()).distinct().toList();
    }

    static String namesOf(List<KnownLibrary> libraries) {
        return Words.list(libraries.stream().map(KnownLibrary::stem).toList());
    }
}
