package io.sluice.exec.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.error.SluiceException;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.Constant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds what each function and cast says of itself against what it does with the {@link AwkwardTable}. */
class FunctionTraitsTest {
    private static final List<Term> COLUMNS = List.of(
            AwkwardTable.TEXT,
            AwkwardTable.PART,
            AwkwardTable.SMALL,
            AwkwardTable.BIG,
            AwkwardTable.MONEY,
            AwkwardTable.WIDE,
            AwkwardTable.REAL,
            AwkwardTable.FLAG,
            AwkwardTable.DATE,
            AwkwardTable.TIME,
            AwkwardTable.STAMP);
    private static final List<Term> CONSTANTS = List.of(
            Term.text("day"),
            Term.text("%Y"),
            Term.text("UTC"),
            Term.text("i"),
            Term.text("("),
            Term.integer(2),
            Term.integer(-1),
            Term.hours(30),
            Term.months(14));
    private static final int CALLS = 25;

    @TestFactory
    Stream<DynamicTest> functions() {
        return Functions.all().stream()
                .map(function -> DynamicTest.dynamicTest(function.name(), () -> {
                    Random random = new Random(5);
                    int checked = 0;
                    for (int attempt = 0; attempt < 2000 && checked < CALLS; attempt++) {
                        int count = random.nextInt(function.minArguments(), Math.min(function.maxArguments(), 6) + 1);
                        List<Expression> arguments = Stream.generate(
                                        () -> AwkwardTable.pick(random, random.nextInt(3) == 0 ? CONSTANTS : COLUMNS)
                                                .expression())
                                .limit(count)
                                .toList();
                        if (takes(function, arguments)) {
                            check(function, arguments);
                            checked++;
                        }
                    }
                    assertThat(checked).isPositive();
                }));
    }

    @Test
    void casts() {
        List<DataType> targets = new ArrayList<>(AwkwardTable.TYPES);
        targets.addAll(List.of(DataType.decimal(3, 1), DataType.decimal(38, 4), DataType.TIMESTAMP_WITH_TIME_ZONE));
        List<Boolean> answers = new ArrayList<>();
        for (Term column : COLUMNS) {
            DataType from = column.expression().type();
            for (DataType to : targets) {
                if (from.isText() || to.isText() || (from.isNumeric() && to.isNumeric())) {
                    boolean fallible = Call.canFail(Expressions.cast(column.expression(), to));
                    answers.add(fallible);
                    assertThat(fallible || !fails(Expressions.cast(column.expression(), to)))
                            .as("%s to %s", from, to)
                            .isTrue();
                }
            }
        }
        assertThat(answers).contains(true, false);
    }

    @Test
    void constantArgumentsCanRuleOutErrors() {
        ScalarFunction like = Functions.find("REGEXP_LIKE");
        Expression text = AwkwardTable.TEXT.expression();
        assertThat(like.isFallible(List.of(text, Term.text("a+").expression()))).isFalse();
        assertThat(like.isFallible(List.of(text, Term.text("(").expression()))).isTrue();
        assertThat(like.isFallible(List.of(text, text))).isTrue();
        ScalarFunction left = Functions.find("LEFT");
        assertThat(left.isFallible(List.of(text, AwkwardTable.BIG.expression())))
                .isFalse();
        assertThat(left.isFallible(List.of(text, AwkwardTable.REAL.expression())))
                .isTrue();
    }

    private static void check(ScalarFunction function, List<Expression> arguments) {
        Expression call = function.build(arguments);
        boolean fallible = function.isFallible(arguments);
        // A text constant that does not convert fails in every row, whatever the function.
        if (arguments.stream().noneMatch(Constant.class::isInstance)) {
            assertThat(function.isFallible() || !fallible)
                    .as("%s is declared fallible", call)
                    .isTrue();
        }
        Evaluator screen = Expressions.screen(Expressions.isNotNull(call)).newEvaluator();
        Evaluator evaluator = call.newEvaluator();
        for (int row = 0; row < AwkwardTable.SIZE; row += 7) {
            Batch batch = AwkwardTable.rows(row, row + 1);
            Object value;
            try {
                value = Values.get(evaluator.evaluate(batch), 0);
            } catch (SluiceException e) {
                assertThat(fallible).as("%s: %s", call, e).isTrue();
                assertThat(screen.select(batch, new int[1]))
                        .as("%s is screened", call)
                        .isOne();
                continue;
            }
            if (!function.isVolatile()) {
                assertThat(Values.get(call.newEvaluator().evaluate(batch), 0))
                        .as("%s again", call)
                        .isEqualTo(value);
            }
            if (function.isStrict()
                    && arguments.stream()
                            .anyMatch(argument ->
                                    argument.newEvaluator().evaluate(batch).isNull(0))) {
                assertThat(value).as("%s of NULL", call).isNull();
            }
        }
    }

    private static boolean takes(ScalarFunction function, List<Expression> arguments) {
        // A BIGINT as a count asks for hundreds of megabytes of text.
        if (List.of("REPEAT", "SPACE", "LPAD", "RPAD").contains(function.name())
                && arguments.contains(AwkwardTable.BIG.expression())) {
            return false;
        }
        try {
            return function.build(arguments) != null;
        } catch (SluiceException _) {
            return false;
        }
    }

    private static boolean fails(Expression expression) {
        try {
            expression.newEvaluator().evaluate(AwkwardTable.rows(0, AwkwardTable.SIZE));
            return false;
        } catch (SluiceException _) {
            return true;
        }
    }
}
