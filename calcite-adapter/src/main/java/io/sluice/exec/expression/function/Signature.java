package io.sluice.exec.expression.function;

import java.util.List;

/**
 * How a function is called.
 *
 * @param parameters separated by commas; the optional ones follow a bracket, and {@code ...} allows any number more
 */
public record Signature(String parameters, String description, List<String> aliases) {
    public int minArguments() {
        int optional = parameters.indexOf('[');
        return count(optional < 0 ? parameters : parameters.substring(0, optional));
    }

    public int maxArguments() {
        return parameters.contains("...") ? Integer.MAX_VALUE : count(parameters);
    }

    private static int count(String list) {
        return list.isEmpty() ? 0 : list.split(",", -1).length;
    }
}
