package io.sluice.exec.expression.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.sluice.column.DataType;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Values;
import io.sluice.exec.expression.text.RegexAutomaton.Verdict;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random patterns and texts, against RE2/J. */
class RegexAutomatonTest {
    private static final List<String> TOKENS = List.of(
            ("a a b b k É 😀 . . 1 - ] } ( ( (?: ) ) ) | | ^ $ * + ? *? {2} {0} {1,} {0,2} {1,3}? { {,2} {01} [ab] [^a] []a]"
                            + " [[:upper:]1] [a-é] [+-[:a:]] \\d \\W \\s \\. \\\\ \\n \\pL \\p{Lu} \\b \\z (?i) (?s:.) \\Qa*\\E")
                    .split(" "));
    private static final List<String> CHARACTERS =
            List.of("a", "a", "b", "b", "A", "k", "\u212A", "é", "É", "😀", "1", "-", ".", "]", "\\", "\n", " ");
    private static final int[] FLAGS = {0, 0, Pattern.CASE_INSENSITIVE, Pattern.DOTALL, Pattern.MULTILINE};

    private final Random random = new Random(11);

    @Test
    void agreesWithTheLibrary() {
        int compared = 0;
        for (int round = 0; round < 20_000; round++) {
            Pattern pattern;
            try {
                pattern = Pattern.compile(some(TOKENS, 9), FLAGS[random.nextInt(FLAGS.length)]);
            } catch (PatternSyntaxException invalid) {
                continue;
            }
            RegexPositions positions = RegexPositions.of(pattern);
            if (positions == null) {
                continue;
            }
            RegexAutomaton anywhere = new RegexAutomaton(positions, false);
            RegexAutomaton whole = new RegexAutomaton(positions, true);
            for (int i = 0; i < 30; i++) {
                String text = some(CHARACTERS, 6);
                assertThat(List.of(anywhere.run(slice(text)), whole.run(slice(text))))
                        .as("%s, flags %d, on %s", pattern, pattern.flags(), text)
                        .containsExactly(verdict(pattern.matcher(text).find()), verdict(pattern.matches(text)));
            }
            compared++;
        }
        assertThat(compared).isGreaterThan(3000);
    }

    @Test
    void pastItsLastStateItGivesNoWrongAnswer() {
        Pattern pattern = Pattern.compile("a[ab]{14}$");
        RegexAutomaton automaton = new RegexAutomaton(RegexPositions.of(pattern), false);
        List<Verdict> verdicts = Stream.generate(() -> some(List.of("a", "b"), 40))
                .limit(500)
                .map(text -> {
                    Verdict verdict = automaton.run(slice(text));
                    assertThat(verdict)
                            .isIn(Verdict.UNKNOWN, verdict(pattern.matcher(text).find()));
                    return verdict;
                })
                .toList();
        assertThat(verdicts).contains(Verdict.values());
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
