package io.sluice.exec.expression;

import static io.sluice.exec.expression.AwkwardTable.BIG;
import static io.sluice.exec.expression.AwkwardTable.DATE;
import static io.sluice.exec.expression.AwkwardTable.FLAG;
import static io.sluice.exec.expression.AwkwardTable.PART;
import static io.sluice.exec.expression.AwkwardTable.SMALL;
import static io.sluice.exec.expression.AwkwardTable.STAMP;
import static io.sluice.exec.expression.AwkwardTable.TEXT;
import static io.sluice.exec.expression.AwkwardTable.WIDE;
import static io.sluice.exec.expression.Term.and;
import static io.sluice.exec.expression.Term.call;
import static io.sluice.exec.expression.Term.decimal;
import static io.sluice.exec.expression.Term.integer;
import static io.sluice.exec.expression.Term.literal;
import static io.sluice.exec.expression.Term.or;
import static io.sluice.exec.expression.Term.text;
import static io.sluice.exec.expression.core.Arithmetic.ADD;
import static io.sluice.exec.expression.core.Arithmetic.DIVIDE;
import static io.sluice.exec.expression.core.Arithmetic.MODULO;
import static io.sluice.exec.expression.core.Arithmetic.MULTIPLY;
import static io.sluice.exec.expression.core.Comparison.EQUAL;
import static io.sluice.exec.expression.core.Comparison.GREATER;
import static io.sluice.exec.expression.core.Comparison.GREATER_OR_EQUAL;
import static io.sluice.exec.expression.core.Comparison.LESS;
import static io.sluice.exec.expression.core.Comparison.NOT_DISTINCT;
import static io.sluice.exec.expression.core.Comparison.NOT_EQUAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LazyBatch;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.error.SluiceException;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a comparison of values cannot show: failures, guards, limits, types and plans. */
class ExpressionsTest {
    private static final Term TEN_OVER_SMALL = integer(10).apply(DIVIDE, SMALL);

    @Test
    void guardsKeepRowsFromWhatWouldFail() {
        Term risky = TEN_OVER_SMALL.compare(GREATER, integer(1));
        // The guard costs more than the division, so ordering by cost alone would put it last.
        Term isZero = call("REGEXP_LIKE", SMALL, text("^0$"));
        assertFails(risky, "division by zero");
        int passing = count(and(isZero.not(), risky));
        assertThat(passing).isPositive();
        assertThat(count(or(isZero, risky))).isEqualTo(passing + count(isZero));
        assertThat(count(call("IF", isZero, FLAG.isNull(), risky))).isGreaterThanOrEqualTo(passing);
    }

    @Test
    void constantsFailOnlyWhenReached() {
        Term failing = integer(1).apply(DIVIDE, integer(0));
        Term never = SMALL.compare(GREATER, integer(100));
        assertThat(count(call("IF", never, failing, integer(1)).isNull())).isZero();
        assertThat(count(call("COALESCE", call("IFNULL", SMALL, integer(0)), failing)
                        .isNull()))
                .isZero();
        assertThat(count(and(never.isNull(), SMALL.isNull().not(), DATE.compare(EQUAL, text("soon")))))
                .isZero();
        assertFails(DATE.compare(EQUAL, text("soon")), "Cannot cast 'soon' to DATE; TRY_CAST");
    }

    @Test
    void laterConjunctsAskOnlyForSurvivingRows() {
        Batch rows = AwkwardTable.rows(0, AwkwardTable.SIZE);
        Map<DataType, Integer> produced = new HashMap<>();
        Batch counting = new LazyBatch(AwkwardTable.TYPES) {
            {
                advance(rows.size());
            }

            @Override
            protected void produce(int column, int[] chosen, int count, Vector target) {
                produced.merge(target.type(), count, Integer::sum);
                rows.gather(column, chosen == null ? IntStream.range(0, count).toArray() : chosen, count, target);
            }
        };
        Term cheap = SMALL.compare(EQUAL, integer(3));
        and(TEXT.like(text("%a%"), false), cheap).expression().newEvaluator().select(counting, new int[rows.size()]);
        assertThat(produced).isEqualTo(Map.of(DataType.INTEGER, rows.size(), DataType.VARCHAR, count(cheap)));
    }

    @Test
    void plansReadAsSql() {
        Term range =
                and(TEXT.compare(GREATER_OR_EQUAL, text("it's")), FLAG.isNull().not(), TEXT.compare(LESS, text("z")));
        assertThat(Expressions.conjuncts(range.expression()))
                .extracting(Object::toString)
                .containsExactlyInAnyOrder("text >= 'it''s' AND text < 'z'", "flag IS NOT NULL");
        assertThat(Expressions.columns(range.expression()).cardinality()).isEqualTo(2);
        assertThat(or(
                                SMALL.compare(EQUAL, integer(1)),
                                SMALL.compare(EQUAL, integer(1).apply(ADD, integer(1))))
                        .not()
                        .expression())
                .hasToString("small NOT IN (1, 2)");
        assertThat(DATE.compare(NOT_EQUAL, text("2020-01-01")).expression()).hasToString("date <> DATE '2020-01-01'");
        assertThat(TEXT.like(text("50!%"), false).expression()).hasToString("text = '50%'");
    }

    @Test
    void textConstantsAreNotRounded() {
        assertThat(count(SMALL.compare(EQUAL, text("1.5")))).isZero();
        assertThat(literal(DataType.BIGINT, (1L << 53) + 1)
                        .compare(EQUAL, text("9007199254740992"))
                        .printed())
                .isEqualTo("false");
        assertThat(text("2020-01-01")
                        .cast(DataType.DATE)
                        .compare(LESS, text("2020-01-01 00:00:01"))
                        .printed())
                .isEqualTo("true");
    }

    @Test
    void resultsHaveTheDocumentedTypes() {
        assertThat(integer(Integer.MAX_VALUE).apply(ADD, integer(1)).printed()).isEqualTo("2147483648");
        assertThat(integer(1).apply(DIVIDE, integer(4)).printed()).isEqualTo("0.25");
        assertThat(decimal("1.10").apply(MULTIPLY, decimal("2.5")).printed()).isEqualTo("2.750");
        assertThat(call("ROUND", decimal("9.995"), integer(2)).printed()).isEqualTo("10.00");
        assertThat(call("LOG2", integer(1 << 29)).printed()).isEqualTo("29.0");
        assertThat(call("LOCATE", text("a"), text("😀aba"), integer(3)).printed())
                .isEqualTo("4");
        assertThat(call("TIMESTAMPADD", text("SQL_TSI_MONTH"), integer(1), text("2024-01-31"))
                        .printed())
                .isEqualTo("2024-02-29");
        assertThat(call("DATEADD", text("hour"), integer(1), text("2024-01-31"))
                        .expression()
                        .type())
                .isEqualTo(DataType.TIMESTAMP);
    }

    @Test
    void failuresNameTheirCause() {
        assertFails(BIG.apply(MULTIPLY, integer(2)), "BIGINT overflow in (big * 2)");
        assertFails(WIDE.apply(MULTIPLY, WIDE), "overflow");
        assertFails(BIG.apply(MODULO, SMALL), "division by zero");
        assertFails(DATE.apply(ADD, BIG), "overflow");
        assertFails(call("DATEADD", text("year"), BIG, STAMP), "overflow");
        assertFails(call("SQRT", integer(-1)), "SQRT is not defined for -1.0");
        assertFails(call("CHR", integer(0xD800)), "No character");
        assertFails(call("MAKE_DATE", integer(2023), integer(2), integer(29)), "no date 2023-2-29");
        assertFails(call("STRPTIME", text("13/2020"), text("%m/%Y")), "'13/2020' with the format '%m/%Y'");
        assertFails(call("STRFTIME", DATE, text("%Q")), "unknown code %Q");
        assertFails(call("REGEXP_LIKE", TEXT, text("(")), "Invalid regular expression '('");
        assertThatThrownBy(() -> TEXT.compare(LESS, integer(1))).hasMessageContaining("text (VARCHAR) and 1 (INTEGER)");
        assertThatThrownBy(() -> call("ROUND", TEXT)).hasMessageContaining("Argument 1 of ROUND must be a number");
        assertThatThrownBy(() -> call("LEFT", TEXT)).hasMessageContaining("LEFT(text, count)");
        assertThatThrownBy(() -> call("DATE_TRUNC", text("fortnight"), DATE)).hasMessageContaining("'fortnight'");
        assertThatThrownBy(() -> TEXT.like(text("a!"), false)).hasMessageContaining("ends in its escape");
    }

    @Test
    void oversizedResultsAndPatternsAreRefused() {
        Term huge = literal(DataType.BIGINT, Long.MAX_VALUE);
        assertFails(call("REPEAT", PART, huge), "would build more than");
        assertFails(call("LPAD", TEXT, huge), "would build more than");
        assertFails(call("REGEXP_LIKE", TEXT, text("((a{1000}){1000}){1000}")), "too large");
        assertFails(call("REGEXP_LIKE", TEXT, text("(".repeat(500) + ")".repeat(500))), "too large");
        assertThat(call("REGEXP_LIKE", text("a".repeat(1000)), text("^(a{10}){100}$"))
                        .printed())
                .isEqualTo("true");
    }

    @Test
    void patternsThatMakeBacktrackersHangAreAnswered() {
        Term subject = text("a".repeat(5000));
        assertThat(subject.like(text("%a_".repeat(200) + "%b%"), false).printed())
                .isEqualTo("false");
        assertThat(call("REGEXP_LIKE", subject, text("(a*)*b")).printed()).isEqualTo("false");
    }

    @Test
    void longListsAreSearched() {
        Term[] evens = IntStream.range(0, 10_000)
                .mapToObj(i -> text(String.valueOf(2 * i - 5000)))
                .toArray(Term[]::new);
        Term list = SMALL.cast(DataType.VARCHAR).in(evens);
        assertThat(count(list)).isEqualTo(count(SMALL.apply(MODULO, integer(2)).compare(EQUAL, integer(0))));
        assertThat(list.expression().toString()).endsWith("and 9992 more)");
    }

    @Test
    void javaCodeIsCalledForRowsWithoutNulls() {
        Expression twice = Expressions.rowByRow(
                "TWICE", DataType.BIGINT, List.of(SMALL.expression()), values -> 2 * (Integer) values.get(0));
        assertThat(count(new Term(twice, "").compare(NOT_DISTINCT, SMALL.apply(ADD, SMALL))))
                .isEqualTo(AwkwardTable.SIZE);
    }

    /** Runs both ways of evaluating a condition. */
    private static int count(Term condition) {
        Evaluator evaluator = condition.expression().newEvaluator();
        LongVector values = (LongVector) evaluator.evaluate(AwkwardTable.rows(0, AwkwardTable.SIZE));
        long trues = Arrays.stream(values.values(), 0, AwkwardTable.SIZE).sum();
        int selected = evaluator.select(AwkwardTable.rows(0, AwkwardTable.SIZE), new int[AwkwardTable.SIZE]);
        assertThat(trues).isEqualTo(selected);
        return selected;
    }

    private static void assertFails(Term term, String message) {
        assertThatThrownBy(() -> term.expression().newEvaluator().evaluate(AwkwardTable.rows(0, AwkwardTable.SIZE)))
                .isInstanceOf(SluiceException.class)
                .hasMessageContaining(message);
    }
}
