package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.sluice.error.SluiceException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Small files as people save them, each with how it is read. A case is a line {@code === title}, the file, a line
 * {@code ---}, the columns, the rows and what is reported. Signs stand for what an editor would hide.
 */
class SavedFilesTest {
    private static final String SIGNS = "→␍␣⍽";
    private static final String HIDDEN = "\t\r \u00A0";

    @TestFactory
    List<DynamicTest> layouts() throws IOException {
        return cases("layouts.txt");
    }

    @TestFactory
    List<DynamicTest> types() throws IOException {
        return cases("types.txt");
    }

    private static List<DynamicTest> cases(String resource) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (InputStream bytes = SavedFilesTest.class.getResourceAsStream(resource)) {
            String[] cases = new String(bytes.readAllBytes(), UTF_8).split("(?m)^=== ", -1);
            for (String one : List.of(cases).subList(1, cases.length)) {
                String[] parts = one.split("\n", 2);
                String[] fileAndResult = parts[1].split("(?m)^---\n", 2);
                tests.add(dynamicTest(
                        parts[0],
                        () -> assertThat(describe(fileAndResult[0]))
                                .as(parts[0])
                                .isEqualTo(fileAndResult[1].strip())));
            }
        }
        return tests;
    }

    static String describe(String withSigns) {
        String text = withSigns;
        for (int sign = 0; sign < SIGNS.length(); sign++) {
            text = text.replace(SIGNS.charAt(sign), HIDDEN.charAt(sign));
        }
        try {
            Reading reading = Reading.of(text);
            List<String> lines = new ArrayList<>(List.of(Reading.columns(reading.profile())));
            reading.rows().forEach(row -> lines.add(row.replace("\n", "␊").replaceAll(" $", "␣")));
            for (Note note : reading.profile().notes()) {
                lines.add(note.lines() == 0 ? "! a doubt" : "! skipped " + note.lines());
            }
            reading.problems().stream()
                    .map(problem -> "! " + problem.kind())
                    .distinct()
                    .forEach(lines::add);
            return String.join("\n", lines);
        } catch (SluiceException e) {
            return "! " + e.getMessage().split(":", 2)[0];
        }
    }
}
