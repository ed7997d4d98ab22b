package io.sluice.exec.expression;

import static io.sluice.exec.expression.Term.call;
import static io.sluice.exec.expression.Term.text;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.column.VectorBatch;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Evaluator;
import io.sluice.exec.task.Cancellation;
import io.sluice.exec.task.CancellationScope;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Expressions that would run for minutes on one value must ask again and again whether to stop. */
class SlowExpressionsTest {
    private static final Term VALUE = new Term(new ColumnReference(0, DataType.VARCHAR, "value"), "value");
    private static final String RUN = "a".repeat(100_000);

    @TestFactory
    Stream<DynamicTest> stopWithinOneValue() {
        Term slowPattern = text("(?:a?){900}a{900}\\b[bc]");
        Map<String, Term> terms = Map.of(
                "LIKE with underscores", VALUE.like(text("%" + "a_".repeat(50_000) + "b%"), false),
                "LIKE with a long part", VALUE.like(text("%" + RUN + "b" + RUN + "%"), false),
                "STRPOS", call("STRPOS", VALUE, text(RUN + "b" + RUN)),
                "TRIM", call("TRIM", VALUE, text("b".repeat(100_000) + "a")),
                "TRANSLATE", call("TRANSLATE", VALUE, text("b".repeat(100_000)), text("")),
                "REGEXP_LIKE", call("REGEXP_LIKE", VALUE, slowPattern),
                "REGEXP_EXTRACT", call("REGEXP_EXTRACT", VALUE, slowPattern),
                "REGEXP_REPLACE", call("REGEXP_REPLACE", VALUE, text("a*b|a"), text(""), text("g")));
        Batch batch = new VectorBatch(1, Values.vectorOf(DataType.VARCHAR, List.of(RUN.repeat(50))));
        return terms.entrySet().stream()
                .map(entry -> DynamicTest.dynamicTest(entry.getKey(), () -> {
                    Evaluator screened = Expressions.screen(
                                    Expressions.isNull(entry.getValue().expression()))
                            .newEvaluator();
                    assertThatThrownBy(() -> CancellationScope.call(cancelAtCheck(20), () -> screened.evaluate(batch)))
                            .hasMessageContaining("cancelled");
                }));
    }

    private static Runnable cancelAtCheck(int number) {
        Cancellation cancellation = new Cancellation();
        int[] checks = {0};
        return () -> {
            if (++checks[0] == number) {
                cancellation.cancel();
            }
            cancellation.check();
        };
    }
}
