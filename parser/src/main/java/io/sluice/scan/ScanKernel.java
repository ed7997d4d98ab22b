package io.sluice.scan;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The two implementations of {@link MaskKernel}. One is chosen for the JVM, once. */
public enum ScanKernel {
    /** Uses {@code jdk.incubator.vector}. */
    VECTOR,
    /** Uses plain loops over longs, which the JIT compiler vectorizes without any JVM flag. */
    PORTABLE;

    private static final int FEWEST_LANES = 16;

    /** A class of its own, so that using the portable kernel does not load the Vector API. */
    private static final class VectorLoader {
        static final @Nullable Constructor<? extends MaskKernel> CONSTRUCTOR = loadVectorKernel();
    }

    /** The kernel that scans of more than one chunk use. */
    public static ScanKernel chosen() {
        return VectorLoader.CONSTRUCTOR != null ? VECTOR : PORTABLE;
    }

    /** The kernels that this JVM can run. */
    public static List<ScanKernel> available() {
        return chosen() == VECTOR ? List.of(VECTOR, PORTABLE) : List.of(PORTABLE);
    }

    MaskKernel create() {
        if (this == PORTABLE) {
            return new PortableMaskKernel();
        }
        try {
            return requireNonNull(VectorLoader.CONSTRUCTOR, "this JVM has no vector kernel")
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static @Nullable Constructor<? extends MaskKernel> loadVectorKernel() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty() || !hasOptimizingCompiler()) {
            return null;
        }
        try {
            Class<? extends MaskKernel> type = Class.forName(ScanKernel.class.getPackageName() + ".VectorMaskKernel")
                    .asSubclass(MaskKernel.class);
            int lanes = (Integer) type.getDeclaredMethod("lanes").invoke(null);
            return lanes >= FEWEST_LANES ? type.getDeclaredConstructor() : null;
        } catch (ReflectiveOperationException | LinkageError _) {
            // The API is incubating. If a Java release changes it, fall back to the portable kernel.
            return null;
        }
    }

    /**
     * Whether HotSpot's C2 compiler is in use. Without it, the Vector API allocates objects and is far slower than
     * plain loops.
     */
    private static boolean hasOptimizingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").contains("Server VM")
                && !mode.contains("interpreted")
                && !mode.contains("emulated-client");
    }
}
