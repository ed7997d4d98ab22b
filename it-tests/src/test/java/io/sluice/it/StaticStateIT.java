package io.sluice.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.invoke.VarHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/**
 * What connections share lives in their runtime. So every static field is final, and all that it refers to is immutable.
 * Arrays pass, because Java has no immutable ones and the hot loops need their lookup tables.
 */
class StaticStateIT {
    private static final String HOLDER = "io.sluice.engine.DefaultRuntime";

    private static final List<Class<?>> IMMUTABLE = List.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class,
            Duration.class,
            Pattern.class,
            Class.class,
            Constructor.class,
            VarHandle.class,
            ScopedValue.class);

    private static final Pattern IMMUTABLE_COLLECTION = Pattern.compile(
            "java.util.(ImmutableCollections|Collections.Unmodifiable).*|.*common.collect.\\w*Immutable.*");

    /** The immutable objects of libraries, whose fields are not ours to judge. */
    private static final Pattern IMMUTABLE_IN_LIBRARY = Pattern.compile(
            "jdk.incubator.vector.*|java.time.*|java.util.Comparator.*|java.lang.String.*|java.lang.Object"
                    + "|.*common.base.(CharMatcher|Splitter).*|.*re2j.Pattern|.*apache.calcite.*");

    /** Classes that can change, of which the constants are filled once and then only read. */
    private static final Set<String> FILLED_ONCE = Set.of("Int128", "LongVector", "VectorBatch");

    @Test
    void onlyTheDefaultRuntimeCanChange() throws Exception {
        List<Class<?>> classes = new ArrayList<>();
        try (JarFile jar = new JarFile("../driver/target/sluice-jdbc.jar")) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().replace('/', '.');
                if (isOurs(name) && name.endsWith(".class")) {
                    classes.add(Class.forName(name.substring(0, name.lastIndexOf('.'))));
                }
            }
        }
        assertThat(faults(classes)).singleElement().asString().startsWith(HOLDER + ".");
    }

    @Test
    void theRuleFindsEachKindOfState() throws Exception {
        assertThat(faults(List.of(Faulty.class))).hasSize(4);
    }

    private static List<String> faults(List<Class<?>> classes) throws IllegalAccessException {
        List<String> faults = new ArrayList<>();
        for (Class<?> type : classes) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    String fault = fault(field, null, Collections.newSetFromMap(new IdentityHashMap<>()));
                    if (fault != null) {
                        faults.add(type.getName() + "." + fault);
                    }
                }
            }
        }
        return faults;
    }

    /** The way from a field to something that can change, or null if there is none. */
    private static String fault(Field field, Object owner, Set<Object> seen) throws IllegalAccessException {
        field.setAccessible(true);
        String fault = Modifier.isFinal(field.getModifiers()) ? fault(field.get(owner), seen) : "not final";
        return fault == null ? null : field.getName() + " > " + fault;
    }

    private static String fault(Object value, Set<Object> seen) throws IllegalAccessException {
        if (value == null || !seen.add(value) || isKnownToStay(value)) {
            return null;
        }
        Class<?> type = value.getClass();
        if (value instanceof Object[] array) {
            return firstFault(Arrays.asList(array), seen);
        } else if (IMMUTABLE_COLLECTION.matcher(type.getName()).matches()) {
            return firstFault(value instanceof Map<?, ?> map ? map.values() : (Collection<?>) value, seen);
        } else if (!isOurs(type.getName())) {
            return type.getName();
        }
        for (; isOurs(type.getName()); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                String fault = Modifier.isStatic(field.getModifiers()) ? null : fault(field, value, seen);
                if (fault != null) {
                    return fault;
                }
            }
        }
        return null;
    }

    private static String firstFault(Collection<?> values, Set<Object> seen) throws IllegalAccessException {
        for (Object value : values) {
            String fault = fault(value, seen);
            if (fault != null) {
                return fault;
            }
        }
        return null;
    }

    private static boolean isKnownToStay(Object value) {
        Class<?> type = value.getClass();
        return (type.isArray() && type.componentType().isPrimitive())
                || (value instanceof Enum<?> && !isOurs(type.getName()))
                || IMMUTABLE.stream().anyMatch(immutable -> immutable.isInstance(value))
                || IMMUTABLE_IN_LIBRARY.matcher(type.getName()).matches()
                || FILLED_ONCE.contains(type.getSimpleName());
    }

    private static boolean isOurs(String name) {
        return name.startsWith("io.sluice.") && !name.startsWith("io.sluice.shaded.");
    }

    @SuppressWarnings("unused")
    private static final class Faulty {
        static final List<String> FINE = List.of("a");
        static final Map<String, String> OPEN = new HashMap<>();
        static final List<AtomicLong> COUNTERS = List.of(new AtomicLong());
        static final Faulty SINGLETON = new Faulty();
        static int assignable;

        int count;
    }
}
