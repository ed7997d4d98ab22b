package io.sluice.exec.expression.function;

import io.sluice.exec.Expression;
import io.sluice.exec.expression.conditional.Case;
import io.sluice.exec.expression.conditional.Coalesce;
import io.sluice.exec.expression.conditional.GreatestOrLeast;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.predicate.Comparisons;
import java.util.List;

/** Functions that choose among their arguments. */
@SuppressWarnings("ImmutableEnumChecker")
public enum ConditionalFunction implements FunctionDefinition {
    COALESCE("value[, ...]", "The first value that is not NULL."),
    IFNULL("value, other", "The value, or the other one if it is NULL.", "NVL"),
    NULLIF("value, unwanted", "NULL if the two are equal, otherwise the value."),
    IF("condition, then, else", "One value if the condition is true, the other if it is false or NULL.", "IIF"),
    GREATEST("value[, ...]", "The largest value that is not NULL."),
    LEAST("value[, ...]", "The smallest value that is not NULL.");

    private final Signature signature;

    ConditionalFunction(String parameters, String description, String... aliases) {
        signature = new Signature(parameters, description, List.of(aliases));
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public boolean isStrict() {
        return false;
    }

    @Override
    public Expression build(CallArguments call) {
        return switch (this) {
            case COALESCE, IFNULL -> Coalesce.of(call.given());
            case NULLIF ->
                Case.of(
                        List.of(Comparisons.compare(Comparison.EQUAL, call.any(0), call.any(1))),
                        List.of(Constant.of(call.any(0).type(), null)),
                        call.any(0));
            case IF -> Case.of(List.of(call.any(0)), List.of(call.any(1)), call.any(2));
            case GREATEST -> GreatestOrLeast.GREATEST.of(call.given());
            case LEAST -> GreatestOrLeast.LEAST.of(call.given());
        };
    }
}
