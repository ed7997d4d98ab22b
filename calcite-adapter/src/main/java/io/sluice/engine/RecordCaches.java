package io.sluice.engine;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.runtime.ObjectMethods;
import java.util.List;

/**
 * Java 17 remembers the last record class for which it made {@code equals}, {@code hashCode} or {@code toString}, and so
 * keeps that class's loader alive. Later Javas remember it only while memory lasts.
 */
final class RecordCaches {
    private RecordCaches() {}

    /** Has the three methods made for a class of the JDK, which takes the place of ours. */
    static void displace() {
        if (Runtime.version().feature() > 17) {
            return;
        }
        MethodHandle component = MethodHandles.identity(String.class);
        for (String method : List.of("equals", "hashCode", "toString")) {
            try {
                ObjectMethods.bootstrap(
                        MethodHandles.lookup(), method, MethodHandle.class, String.class, "value", component);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
