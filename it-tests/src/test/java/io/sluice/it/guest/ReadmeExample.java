package io.sluice.it.guest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Java program in the README. */
final class ReadmeExample {
    /** A line of its output. */
    static final String LINE = "Aiko Mori: \\d+\\.\\d\\d";

    private ReadmeExample() {}

    /** Compiles and runs it, and returns what it printed. */
    static String run(String classPath, Path scratch) throws IOException, InterruptedException {
        Matcher example =
                Pattern.compile("(?s)```java\n(.*?)```").matcher(Files.readString(Programs.HOME.resolve("README.md")));
        assertThat(example.find()).isTrue();
        Path source = Files.writeString(scratch.resolve("Example.java"), example.group(1));
        return Programs.run(Programs.JDK.resolve("bin/java"), "-XX:TieredStopAtLevel=1", "-cp", classPath, source);
    }
}
