package dev.whylink.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacesTest {
    private static String place(String file, String... inputs) {
        return new Places(List.of(inputs), Path.of("/nowhere")).of(file);
    }

    @Test
    void fileIsNamedFromTheInputThatHoldsIt() {
        assertThat(place("/nowhere/dist/bin/app", "./dist/")).isEqualTo("bin/app");
        assertThat(place("/nowhere/dist/bin/app", "dist/bin/app")).isEqualTo("app");
        assertThat(place("/nowhere/distant/libink.so", "dist")).isEqualTo("libink.so");
        assertThat(place("/usr/bin/app", "/")).isEqualTo("usr/bin/app");
    }

    @Test
    void severalInputsAreToldApartByAsLittleAsItTakes() {
        assertThat(place("/nowhere/x/bin/app", "x/bin", "x/lib")).isEqualTo("bin/app");
        assertThat(place("/nowhere/x/bin/app", "x/bin", "y/bin")).isEqualTo("x/bin/app");
    }

    @Test
    void fileOfAPackageKeepsItsDirectoriesButNotTheVersion() {
        assertThat(place("/usr/lib/a/pen.so", "pen_1.0_amd64.deb")).isEqualTo("usr/lib/a/pen.so");
        assertThat(place("/pen-1.0.tar.gz/pen-1.0/bin/app", "out/pen-1.0.tar.gz"))
                .isEqualTo("bin/app");
    }
}
