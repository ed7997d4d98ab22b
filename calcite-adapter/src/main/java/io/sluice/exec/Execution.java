package io.sluice.exec;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.memory.AdmissionPermit;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.memory.MemoryPool;
import io.sluice.exec.memory.ThreadQuota;
import io.sluice.exec.task.Cancellation;
import io.sluice.exec.task.FirstFailure;
import io.sluice.exec.task.TaskGroup;
import io.sluice.exec.task.WorkerPool;
import io.sluice.settings.HostProperty;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a plan: its threads, memory, cancellation and warnings. Closing it releases all that the run holds. */
public final class Execution implements AutoCloseable {
    /** See {@link #workingBytesOnAllThreads}. */
    private static final long SMALLEST_SHARE = 4 << 20;

    private final WorkerPool workers;
    private final int threads;
    private final AdmissionPermit permit;
    private final MemoryBudget memory;
    private final Cancellation cancellation;
    private final Deque<Runnable> cleanups = new ConcurrentLinkedDeque<>();
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
    private final Set<String> warned = ConcurrentHashMap.newKeySet();
    private final IdentityHashMap<Operator, Object> computed = new IdentityHashMap<>();

    /** The run that this is a part of, or itself. */
    private Execution whole = this;

    private @Nullable QueryProfile analysis;
    private volatile boolean stopped;

    /**
     * Starts a run, within the ceilings that the host has set.
     *
     * @param threads the most threads that work on it, or 0 for as many as the pool has
     * @param memoryLimit see {@link MemoryBudget}; 0 for the default
     */
    public Execution(WorkerPool workers, MemoryPool pool, int threads, long memoryLimit, Cancellation cancellation) {
        this.workers = workers;
        this.threads = Math.min(threads > 0 ? threads : workers.size(), HostProperty.maxThreads());
        permit = new AdmissionPermit(pool, cancellation);
        this.memory = new MemoryBudget(
                pool,
                Math.min(memoryLimit > 0 ? memoryLimit : MemoryBudget.DEFAULT_LIMIT, HostProperty.maxMemory()),
                permit);
        this.cancellation = cancellation;
    }

    /** A part of this run that can be closed on its own, as each round of a recursive query is. */
    public Execution newPart() {
        Execution part = new Execution(workers, memory.pool(), threads, memory.limit(), cancellation);
        part.whole = whole;
        part.analysis = analysis;
        return part;
    }

    /** Measures the operators that are opened from now on, unless the argument is null. */
    public void setAnalysis(@Nullable QueryProfile analysis) {
        this.analysis = analysis;
    }

    /** Computes a value on the first call for an operator, and returns the same value to later calls in this run. */
    public <T> T once(Operator operator, Class<T> type, Function<Execution, T> compute) {
        synchronized (whole.computed) {
            if (!whole.computed.containsKey(operator)) {
                whole.computed.put(operator, compute.apply(whole));
            }
            return type.cast(whole.computed.get(operator));
        }
    }

    public int threads() {
        return threads;
    }

    /** The {@link System#nanoTime} at which the statement began, which all its attempts and passes share. */
    public long started() {
        return cancellation.created();
    }

    /** The statement's cancellation. One statement may take several runs, and they all share it. */
    public Cancellation cancellation() {
        return cancellation;
    }

    public MemoryBudget memory() {
        return memory;
    }

    /**
     * The bytes to which one thread should let a buffer grow before it hands the rows on. More processors do not make it
     * smaller, since many small buffers cost more later than further threads gain; the threads are limited instead.
     */
    public long workingBytes() {
        return memory.workingBytes(baseThreads());
    }

    /** The size for one thread's hash table. A table works about as well when smaller, so more threads share the memory. */
    public long workingBytesOnAllThreads() {
        long bytes = workingBytes();
        return Math.clamp(SMALLEST_SHARE, bytes * baseThreads() / threads, bytes);
    }

    /** The most threads for a job in which each is known to need buffers of that size. */
    public int threadsWithBuffers(long bytes) {
        return Math.clamp(memory.threadAllowance() / Math.max(1, bytes), baseThreads(), threads);
    }

    /**
     * Returns how many threads a job may use if each must reserve that many bytes and cannot move them to disk. Two may
     * run if both fit now. More may run only if together they need no more than an eighth of the budget.
     */
    public int threadsReserving(long bytes) {
        long each = Math.max(1, bytes);
        int base = Math.clamp(memory.unreserved() / each, 1, baseThreads());
        return Math.clamp(memory.limit() / 8 / each, base, threads);
    }

    /** Opens an operator. Its source is closed with the run at the latest. */
    public Source open(Operator operator) {
        checkCancelled();
        Source source = analysis == null ? operator.open(this) : analysis.open(operator, this);
        onClose(source::close);
        return source;
    }

    /** Registers a cleanup that runs when the run ends, however it ends. */
    public void onClose(Runnable cleanup) {
        cleanups.push(cleanup);
    }

    /** Registers a cleanup that runs after all others, when no thread works on the run any more. */
    public void afterClose(Runnable cleanup) {
        cleanups.addLast(cleanup);
    }

    /** Throws if the run should stop. Loops call this about once a batch. */
    public void checkCancelled() {
        cancellation.check();
        if (stopped || whole.stopped) {
            throw new SluiceException(ErrorCode.CANCELLED, "The result was closed.");
        }
    }

    /** Adds to the progress that a client can show. */
    public void countRows(int rows) {
        cancellation.countRows(rows);
    }

    /** Tells the user something, once. */
    public void warn(String message) {
        if (whole.warned.add(message)) {
            whole.warnings.add(message);
        }
    }

    /** The warnings since the last call. */
    public List<String> takeWarnings() {
        List<String> taken = new ArrayList<>();
        for (String warning = warnings.poll(); warning != null; warning = warnings.poll()) {
            taken.add(warning);
        }
        return taken;
    }

    /** Opens an operator, feeds all its rows to one sink for each thread, and closes it. One sink at least is made. */
    public void drain(Operator operator, Supplier<? extends Sink> newSink) {
        try (Source source = open(operator)) {
            drain(source, newSink);
        }
    }

    /** Drains a source, which stays open. Of several failures, the one earliest in row order is thrown. */
    public void drain(Source source, Supplier<? extends Sink> newSink) {
        new ParallelDrain(this, source, newSink).run();
    }

    /** Runs the tasks {@code 0..count} on this run's threads. Each may hold about as much memory as a scan does. */
    public void forEach(int count, IntConsumer task) {
        forEach(count, MorselCursor.USUAL_BUFFER_BYTES, task);
    }

    /** Runs the tasks {@code 0..count} on as many threads as there is memory for. */
    public void forEach(int count, long bytesPerThread, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        FirstFailure failure = new FirstFailure();
        Runnable work = () -> {
            for (int index = next.getAndIncrement();
                    index < count && !failure.exists();
                    index = next.getAndIncrement()) {
                try {
                    checkCancelled();
                    task.accept(index);
                } catch (RuntimeException | Error e) {
                    failure.offer(index, e);
                }
            }
        };
        try (ThreadQuota quota = newQuota(count);
                TaskGroup helpers = newTaskGroup()) {
            quota.report(bytesPerThread);
            for (int helper = 1; helper < quota.threads(); helper++) {
                helpers.fork(work);
            }
            work.run();
        }
        failure.rethrow();
    }

    /** The quota for a job that has work for that many threads. The caller closes it. */
    ThreadQuota newQuota(int useful) {
        return new ThreadQuota(memory, Math.min(threads, useful));
    }

    TaskGroup newTaskGroup() {
        return new TaskGroup(workers);
    }

    AdmissionPermit permit() {
        return permit;
    }

    /** Makes every thread of the run fail at its next check. */
    void stop() {
        stopped = true;
    }

    @Override
    public void close() {
        stop();
        FirstFailure failure = new FirstFailure();
        for (Runnable cleanup = cleanups.poll(); cleanup != null; cleanup = cleanups.poll()) {
            try {
                cleanup.run();
            } catch (RuntimeException e) {
                failure.offer(0, e);
            }
        }
        memory.releaseAll();
        failure.rethrow();
    }

    private int baseThreads() {
        return Math.min(threads, ThreadQuota.BASE_THREADS);
    }
}
