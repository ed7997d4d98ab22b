package io.sluice.exec.expression.predicate;

import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Merges tests of one value against constants, so that the value is read once. */
final class PredicateMerging {
    private PredicateMerging() {}

    /** Among the operands of an AND, turns a lower and an upper bound into one range. */
    static List<Expression> ranges(List<Expression> operands) {
        List<Expression> fused = new ArrayList<>();
        Map<Object, Integer> halfOpen = new HashMap<>();
        for (Expression operand : operands) {
            Bound bound = boundOf(operand);
            if (bound != null && bound.comparison() != Comparison.EQUAL) {
                Expression value = ((Match) operand).value();
                Integer place = halfOpen.putIfAbsent(identity(value), fused.size());
                Bound earlier = place == null ? null : boundOf(fused.get(place));
                if (place != null && earlier != null && earlier.limitsBelow() != bound.limitsBelow()) {
                    fused.set(place, Range.match(value, List.of(earlier, bound)));
                    continue;
                }
            }
            fused.add(operand);
        }
        return fused;
    }

    /** Among the operands of an OR, turns equalities into an IN list, at the place of the first. */
    static List<Expression> lists(List<Expression> operands) {
        List<Expression> fused = new ArrayList<>();
        Map<Object, Equalities> groups = new HashMap<>();
        for (Expression operand : operands) {
            Bound bound = boundOf(operand);
            if (bound == null || bound.comparison() != Comparison.EQUAL) {
                fused.add(operand);
                continue;
            }
            Expression value = ((Match) operand).value();
            Equalities group = groups.get(identity(value));
            if (group == null) {
                group = new Equalities(value, fused.size(), new ArrayList<>());
                groups.put(identity(value), group);
                fused.add(operand);
            }
            group.constants().add(bound.constant());
        }
        for (Equalities group : groups.values()) {
            if (group.constants().size() > 1) {
                fused.set(
                        group.place(),
                        Match.of(group.value(), InList.of(group.value().type(), group.constants())));
            }
        }
        return fused;
    }

    private record Equalities(Expression value, int place, List<Constant> constants) {}

    private static @Nullable Bound boundOf(Expression condition) {
        Range range = condition instanceof Match match ? match.range() : null;
        return range == null ? null : range.onlyBound();
    }

    /** Equal for references to one column, and otherwise only for the very same expression. */
    private static Object identity(Expression value) {
        return value instanceof ColumnReference reference ? (Object) reference.column() : value;
    }
}
