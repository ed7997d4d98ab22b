package io.sluice.plan.algebra;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Comparison;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.calcite.plan.Strong;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSyntax;
import org.jspecify.annotations.Nullable;

/**
 * The descriptor of a scalar operator or function: its traits, and how its {@link Expression} is built. The binder learns
 * a call's type by building it on stand-ins for the arguments, so binding and execution cannot disagree.
 */
public final class ScalarOperator extends SqlOperator {
    private final Object key;
    private final Set<Trait> traits;
    private final Builder builder;

    /** What the optimizer must know. */
    public enum Trait {
        /** The result is NULL whenever an argument is. */
        STRICT,
        /** Each row gets a result of its own, whatever the arguments. */
        VOLATILE,
        /** Some values of the arguments raise an error. */
        FALLIBLE
    }

    /** Makes the expression for a call. */
    public interface Builder {
        Expression build(List<Expression> arguments);
    }

    /** An operator that equals no other. */
    public ScalarOperator(String name, SqlKind kind, Builder builder, Trait... traits) {
        this(name, kind, new Object(), builder, traits);
    }

    /** An operator that equals those with an equal key. The name serves only to print it. */
    public ScalarOperator(String name, SqlKind kind, Object key, Builder builder, Trait... traits) {
        super(name, kind, 0, 0, null, null, null);
        this.key = key;
        this.builder = builder;
        this.traits = Set.of(traits);
    }

    /** An operator that stands for its key until binding or optimizing replaces it, and is never built. */
    public static ScalarOperator placeholder(String name, Object key) {
        return new ScalarOperator(name, SqlKind.OTHER_FUNCTION, key, _ -> {
            throw new SluiceException(ErrorCode.UNSUPPORTED, "A subquery or an outer column is not supported here.");
        });
    }

    /** The key of a call's operator, or null if the node is no scalar call. */
    public static @Nullable Object keyOf(RexNode node) {
        return node instanceof RexCall call && call.op instanceof ScalarOperator operator ? operator.key : null;
    }

    /** Whether a node is a call of an operator with that trait. */
    public static boolean has(RexNode node, Trait trait) {
        return node instanceof RexCall call && call.op instanceof ScalarOperator operator && operator.has(trait);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public Expression build(List<Expression> arguments) {
        return builder.build(arguments);
    }

    @Override
    public SqlSyntax getSyntax() {
        return SqlSyntax.FUNCTION;
    }

    @Override
    public boolean isDeterministic() {
        return !has(Trait.VOLATILE);
    }

    /** Null leaves an operator of a standard kind to Calcite's own rules about NULL. */
    @Override
    public @Nullable Supplier<Strong.Policy> getStrongPolicyInference() {
        return kind != SqlKind.OTHER_FUNCTION
                ? null
                : () -> has(Trait.STRICT) ? Strong.Policy.ANY : Strong.Policy.AS_IS;
    }

    /** Calcite takes {@code a < b} and {@code b > a} for equal, and asks this to find out. */
    @Override
    public @Nullable SqlOperator reverse() {
        return key instanceof Comparison comparison ? BuiltIn.of(comparison.mirrored()) : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScalarOperator operator && key.equals(operator.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
