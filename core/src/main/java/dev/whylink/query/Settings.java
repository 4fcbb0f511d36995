package dev.whylink.query;

import dev.whylink.model.DlopenMode;
import dev.whylink.model.Progress;
import dev.whylink.policy.Places;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to ask, whatever the question.
 *
 * @param root the directory that stands for {@code /}, or null for this machine
 * @param modes empty for the default
 * @param variables the part of the environment that the user stated
 * @param provided patterns for the libraries that are supplied elsewhere
 * @param callerEnvironment that of whoever asks, even under a root
 * @param view what stands in for the file system, or null
 */
public record Settings(
        @Nullable Path root,
        Path workingDirectory,
        Map<String, String> environment,
        List<String> hosts,
        Set<DlopenMode> modes,
        List<String> searchDirectories,
        @Nullable String architecture,
        @Nullable String processorLevel,
        @Nullable MacTarget mac,
        Progress progress,
        Map<String, String> variables,
        List<String> provided,
        Map<String, String> callerEnvironment,
        @Nullable View view) {
    Settings with(Map<String, String> otherEnvironment, List<String> otherHosts) {
        return with(root, workingDirectory, otherEnvironment, otherHosts, view);
    }

    public Places places(List<String> inputs) {
        return new Places(inputs, root == null ? workingDirectory : null);
    }

    /** These settings with another working directory. */
    public Settings in(Path directory) {
        return with(root, workingDirectory.resolve(directory), environment, hosts, view);
    }

    Settings in(View other) {
        return with(root, workingDirectory, environment, hosts, other);
    }

    /** For a system of its own, whose environment starts as {@code preset}. */
    Settings under(Path otherRoot, Map<String, String> preset) {
        Map<String, String> joined = new HashMap<>(preset);
        joined.putAll(variables);
        return with(otherRoot, workingDirectory, joined, hosts, view);
    }

    Settings setting(String name, String value) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.put(name, value);
        return with(changed, hosts);
    }

    private Settings with(
            @Nullable Path otherRoot,
            Path otherDirectory,
            Map<String, String> otherEnvironment,
            List<String> otherHosts,
            @Nullable View otherView) {
        return new Settings(
                otherRoot,
                otherDirectory,
                otherEnvironment,
                otherHosts,
                modes,
                searchDirectories,
                architecture,
                processorLevel,
                mac,
                progress,
                variables,
                provided,
                callerEnvironment,
                otherView);
    }
}
