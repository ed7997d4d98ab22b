package io.sluice.scan;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The two ways to compute masks. One is chosen for the JVM, once. */
public enum ScanKernel {
    /** On {@code jdk.incubator.vector}. */
    VECTOR,
    /** On plain loops over words, which the JIT compiler vectorizes with no flag. */
    PORTABLE;

    private static final int FEWEST_LANES = 16;
    private static final @Nullable Constructor<? extends MaskKernel> VECTOR_CONSTRUCTOR = loadVectorKernel();

    /** The kernel that scans use. */
    public static ScanKernel chosen() {
        return VECTOR_CONSTRUCTOR != null ? VECTOR : PORTABLE;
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
            return requireNonNull(VECTOR_CONSTRUCTOR, "this JVM has no vector kernel")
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
        } catch (ReflectiveOperationException | LinkageError e) {
            // The API is incubating; a release that changes it must cost speed, not the driver.
            return null;
        }
    }

    /** Without HotSpot's C2 compiler, vectors are objects and far slower than words. */
    private static boolean hasOptimizingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").contains("Server VM")
                && !mode.contains("interpreted")
                && !mode.contains("emulated-client");
    }
}
