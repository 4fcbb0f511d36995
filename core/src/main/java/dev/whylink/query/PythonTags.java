package dev.whylink.query;

import dev.whylink.diagnosis.Diagnoser;
import dev.whylink.diagnosis.rule.PluginRules;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Severity;
import dev.whylink.runtime.PluginChecks;
import dev.whylink.runtime.PluginFault;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An extension that would load, but that its interpreter never opens, because its name is for another version. */
final class PythonTags {
    private PythonTags() {}

    /** For the interpreter that {@code --host} names. */
    static Trial inNamedHost(Trial trial) {
        return trial.loads() ? against(trial, trial.outcome().root().file().name()) : trial;
    }

    /** For the interpreter whose directory holds the file, as {@code lib/python3.13} does. */
    static Trial whereItLies(Trial trial) {
        if (!trial.input().path().contains(".cpython-")) {
            return trial;
        }
        List<String> parts = Texts.words(PathNames.parent(trial.input().path()), "/");
        for (int i = parts.size() - 1; i > 0; i--) {
            if (parts.get(i).startsWith("python3.") && parts.get(i - 1).startsWith("lib")) {
                return against(trial, parts.get(i));
            }
        }
        return trial;
    }

    private static Trial against(Trial trial, String place) {
        List<Diagnoser.Conclusion> rejections = new ArrayList<>();
        for (Input input : trial.inputs()) {
            Optional<PluginFault> fault = PluginChecks.tag(input.path(), place);
            LoadedObject plugin = fault.isEmpty() ? null : trial.outcome().objectFor(input.file());
            if (plugin != null && (input.named() || !hasSisterFor(input, place))) {
                // A package may carry a speed-up for other versions, and do without it.
                rejections.add(new Diagnoser.Conclusion(
                        List.of(),
                        _ -> PluginRules.rejected(
                                        fault.orElseThrow(),
                                        List.of(plugin.chain().getLast()),
                                        plugin.binary().architecture().name())
                                .severity(input.named() ? Severity.ERROR : Severity.WARNING)));
            }
        }
        return rejections.isEmpty() ? trial : trial.with(List.of(), rejections);
    }

    /** Whether the same module is there under a name that this interpreter takes. */
    private static boolean hasSisterFor(Input input, String place) {
        String module = Texts.split(input.file().name(), ".").getFirst() + ".";
        return input.file().parent().names().stream()
                .anyMatch(name -> name.startsWith(module)
                        && (name.endsWith(".so") || name.endsWith(".py"))
                        && PluginChecks.tag(name, place).isEmpty());
    }
}
