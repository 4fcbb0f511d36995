package dev.whylink.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ParallelTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 5000).boxed().toList();

    private final RuntimeException failure = new IllegalStateException("planned");
    private final AtomicBoolean failed = new AtomicBoolean();
    private final AtomicInteger begun = new AtomicInteger();
    private final Set<Thread> workers = ConcurrentHashMap.newKeySet();

    /** Fails once, on the caller's thread or on a helper's. */
    private void work(Thread caller, boolean callerFails) {
        begun.incrementAndGet();
        workers.add(Thread.currentThread());
        if ((Thread.currentThread() == caller) == callerFails && begun.get() > 10 && !failed.getAndSet(true)) {
            throw failure;
        }
        LockSupport.parkNanos(1_000_000);
    }

    private void stopsAndLeavesNoThread(Runnable job) {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);

        assertThatThrownBy(job::run).isSameAs(failure);
        assertThat(begun).hasValueLessThan(ITEMS.size());
        assertThat(workers).filteredOn(Thread::isAlive).isSubsetOf(Thread.currentThread());
    }

    @Test
    void mapKeepsTheOrder() {
        assertThat(Parallel.map(ITEMS, String::valueOf))
                .isEqualTo(ITEMS.stream().map(String::valueOf).toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void mapStopsAfterAFailure(boolean callerFails) {
        Thread caller = Thread.currentThread();

        stopsAndLeavesNoThread(() -> Parallel.map(ITEMS, item -> {
            work(caller, callerFails);
            return item;
        }));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void exploreStopsAfterAFailure(boolean callerFails) {
        Thread caller = Thread.currentThread();

        stopsAndLeavesNoThread(() -> Parallel.explore(-1, item -> {
            work(caller, callerFails);
            return item < 0 ? ITEMS : List.of();
        }));
    }
}
