package io.sluice.exec.expression.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.sluice.column.DataType;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Values;
import io.sluice.exec.expression.text.RegexAutomaton.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random patterns and texts, against RE2/J. */
class RegexTest {
    private static final List<String> TOKENS = List.of(
            ("(a) (b|ab) (.)+? ([ab]+) (a(b)?) a a b b k É 😀 . . 1 - ] } ( ( (?: ) ) ) | | ^ $ * + ? *? {2} {0} {1,} {0,2} {1,3}? { {,2} {01} [ab] [^a] []a]"
                            + " [[:upper:]1] [a-é] [+-[:a:]] \\d \\W \\s \\. \\\\ \\n \\pL \\p{Lu} \\b \\z (?i) (?s:.) \\Qa*\\E")
                    .split(" "));
    private static final List<String> CHARACTERS =
            List.of("a", "a", "b", "b", "A", "k", "\u212A", "é", "É", "😀", "1", "-", ".", "]", "\\", "\n", " ");
    private static final int[] FLAGS = {0, 0, Pattern.CASE_INSENSITIVE, Pattern.DOTALL, Pattern.MULTILINE};

    private final Random random = new Random(11);

    @Test
    void agreesWithTheLibrary() {
        int parsed = 0;
        for (int round = 0; round < 20_000; round++) {
            Pattern pattern;
            try {
                pattern = Pattern.compile(some(TOKENS, 9), FLAGS[random.nextInt(FLAGS.length)]);
            } catch (PatternSyntaxException invalid) {
                continue;
            }
            Regex anywhere = warmed(new Regex(pattern, false));
            Regex whole = warmed(new Regex(pattern, true));
            for (int i = 0; i < 20; i++) {
                String text = some(CHARACTERS, 7);
                assertThat(List.of(anywhere.matches(slice(text)), whole.matches(slice(text)), groups(anywhere, text)))
                        .as("%s, flags %d, on %s", pattern, pattern.flags(), text)
                        .containsExactly(pattern.matcher(text).find(), pattern.matches(text), groups(pattern, text));
            }
            parsed += RegexParser.parse(pattern) == null ? 0 : 1;
        }
        assertThat(parsed).isGreaterThan(3000);
    }

    @Test
    void aPatternThatMakesOthersBacktrackWithoutEndIsQuick() {
        Regex regex = warmed(new Regex(Pattern.compile("((?:a+)+)b|c"), false));
        for (int length : new int[] {RegexBacktracker.MAX_BYTES - 1, RegexBacktracker.MAX_BYTES}) {
            assertThat(groups(regex, "a".repeat(length) + "c")).containsExactly("c", "");
        }
    }

    @Test
    void pastItsLastStateItGivesNoWrongAnswer() {
        Pattern pattern = Pattern.compile("a[ab]{14}$");
        RegexAutomaton automaton = new RegexAutomaton(RegexParser.parse(pattern), false);
        List<Verdict> verdicts = Stream.generate(() -> some(List.of("a", "b"), 40))
                .limit(500)
                .map(text -> {
                    Verdict verdict = automaton.run(slice(text), slice(text).offset());
                    assertThat(verdict)
                            .isIn(Verdict.UNKNOWN, verdict(pattern.matcher(text).find()));
                    return verdict;
                })
                .toList();
        assertThat(verdicts).contains(Verdict.values());
    }

    private static Regex warmed(Regex regex) {
        Slice empty = slice("");
        IntStream.range(0, Regex.ROWS_WITH_LIBRARY).forEach(row -> regex.matches(empty));
        return regex;
    }

    /** Every group of every match. */
    private static List<String> groups(Regex regex, String text) {
        List<String> groups = new ArrayList<>();
        Slice slice = slice(text);
        for (boolean found = regex.findFirst(slice); found; found = regex.findNext(slice)) {
            for (int group = 0; group <= regex.pattern().groupCount(); group++) {
                int start = regex.start(group);
                groups.add(new String(slice.bytes(), slice.offset() + start, regex.end(group) - start, UTF_8));
            }
        }
        return groups;
    }

    private static List<String> groups(Pattern pattern, String text) {
        List<String> groups = new ArrayList<>();
        Matcher matcher = pattern.matcher(text);
        int previousEnd = -1;
        int from = 0;
        while (from <= text.length() && matcher.find(from)) {
            for (int group = 0; matcher.end() != previousEnd && group <= matcher.groupCount(); group++) {
                groups.add(Objects.toString(matcher.group(group), ""));
            }
            previousEnd = matcher.end();
            int step = previousEnd < text.length() ? Character.charCount(text.codePointAt(previousEnd)) : 1;
            from = previousEnd > matcher.start() ? previousEnd : previousEnd + step;
        }
        return groups;
    }

    private String some(List<String> choices, int most) {
        return random.ints(random.nextInt(most), 0, choices.size())
                .mapToObj(choices::get)
                .collect(Collectors.joining());
    }

    private static Verdict verdict(boolean matches) {
        return matches ? Verdict.MATCH : Verdict.NO_MATCH;
    }

    private static Slice slice(String text) {
        return ((StringVector) Values.vectorOf(DataType.VARCHAR, List.of(text))).read(0, new Slice());
    }
}
