package io.sluice.plan.parse;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.error.SluiceException;
import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LexerTest {
    @Test
    void quotesAndCommentsHideWhatIsInThem() {
        assertThat(Lexer.tokens("a/* ; */'b;''c'--;\n\"d;\" `e;` [f;]]] E'\\';';"))
                .extracting(Token::text)
                .containsExactly("a", "'b;''c'", "\"d;\"", "`e;`", "[f;]]]", "E'\\';'", ";");
    }

    @Test
    void aBracketAfterAValueIsNoName() {
        assertThat(Lexer.tokens("a[1] [1]")).extracting(Token::text).containsExactly("a", "[", "1", "]", "[1]");
    }

    @Test
    void theLongestSymbolAndNumberWin() {
        assertThat(Lexer.tokens("1.5e-3<=>.5!~*2e x::y"))
                .extracting(Token::text)
                .containsExactly("1.5e-3", "<=>", ".5", "!~*", "2", "e", "x", "::", "y");
    }

    @Test
    void linesEndInAnyOfThreeWays() {
        assertThat(Lexer.tokens("a\r\n b\r'c\nc' d"))
                .extracting(Token::at)
                .containsExactly(new Position(1, 1), new Position(2, 2), new Position(3, 1), new Position(4, 4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'a''", "\"a", "`a", "[a", "/* a *", "/*/", "E'a\\'"})
    void anOpenQuoteOrCommentRunsToTheEnd(String text) {
        Token last = Lexer.tokens("x " + text + " ;").getLast();
        assertThat(last.kind()).isEqualTo(Token.Kind.UNCLOSED);
        assertThat(last.text()).isEqualTo(text + " ;");
    }

    /** Whatever tokens are thrown together, the parser either takes them or refuses them with a message. */
    @Test
    void noSoupOfTokensBreaksTheParser() {
        List<Token> tokens = Lexer.tokens("""
                WITH RECURSIVE w (a) AS (VALUES (1), (?)) SELECT DISTINCT TOP 3 t.*, - a::DECIMAL(5, 2) || E'\\u1' b, CASE a WHEN 1
                THEN {fn log(2)} ELSE INTERVAL '1:2' HOUR TO MINUTE END, sum(a ORDER BY b) FILTER (WHERE a IS NOT NULL) OVER (w ROWS
                BETWEEN 1 PRECEDING AND CURRENT ROW), trim(BOTH 'a' FROM b) FROM 'f' t LEFT JOIN (u CROSS APPLY (FROM v)) USING (a)
                WHERE a NOT LIKE 'b' ESCAPE 'c' OR a = ANY ('{a}') GROUP BY ROLLUP (a) UNION ALL (SELECT 1) ORDER BY 1 DESC LIMIT 1""");
        Random random = new Random(1);
        int parsed = 0;
        for (int round = 0; round < 20_000; round++) {
            List<String> soup = new ArrayList<>(tokens.stream().map(Token::text).toList());
            for (int edit = random.nextInt(3); edit > 0; edit--) {
                soup.set(
                        random.nextInt(soup.size()), random.nextBoolean() ? "" : soup.get(random.nextInt(soup.size())));
            }
            try {
                StatementParser.parse(String.join(
                        " ", soup.subList(0, random.nextBoolean() ? soup.size() : random.nextInt(soup.size()))));
                parsed++;
            } catch (SluiceException e) {
                assertThat(e.getMessage()).matches("(?s)Line \\d+, column \\d+: .*|.*read-only.*");
            }
        }
        assertThat(parsed).isBetween(1_000, 19_000);
    }
}
