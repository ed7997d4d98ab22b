package io.sluice.jdbc.support;

import java.sql.SQLWarning;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A chain of warnings, each once, so that it stays short on a connection whose warnings nobody clears. */
public final class Warnings {
    private final Set<String> messages = new HashSet<>();
    private @Nullable SQLWarning first;
    private @Nullable SQLWarning last;

    public synchronized void add(String message) {
        if (!messages.add(message)) {
            return;
        }
        SQLWarning warning = new SQLWarning(message, "01000");
        if (last == null) {
            first = warning;
        } else {
            last.setNextWarning(warning);
        }
        last = warning;
    }

    public synchronized @Nullable SQLWarning first() {
        return first;
    }

    public synchronized void clear() {
        messages.clear();
        first = null;
        last = null;
    }
}
