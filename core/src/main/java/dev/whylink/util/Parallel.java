package dev.whylink.util;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Spreads work over all cores. Plain threads, because a fork-join pool takes longer to start than most scans of one file. */
public final class Parallel {
    private Parallel() {}

    /** Applies {@code work} to each item, and keeps the order. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
        AtomicInteger next = new AtomicInteger();
        onAllCores(items.size(), () -> {
            try {
                for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                    results.set(i, work.apply(items.get(i)));
                }
            } finally {
                // After a failure, the others take nothing more.
                next.set(items.size());
            }
        });
        return results;
    }

    /** Does both at once, and returns the result of {@code work}. */
    public static <R> R beside(Supplier<R> other, Supplier<R> work) {
        return map(List.of(other, work), Supplier::get).getLast();
    }

    /** Works through {@code first} and whatever further items the work returns, in no particular order. */
    public static <T> void explore(T first, Function<T, List<T>> work) {
        Frontier<T> frontier = new Frontier<>(first);
        onAllCores(Integer.MAX_VALUE, () -> {
            for (T item = frontier.take(); item != null; item = frontier.take()) {
                List<T> further = null;
                try {
                    further = work.apply(item);
                } finally {
                    frontier.finish(further);
                }
            }
        });
    }

    private static void onAllCores(int mostWorkers, Runnable worker) {
        int workers = Math.min(mostWorkers, Runtime.getRuntime().availableProcessors());
        if (workers <= 1) {
            worker.run();
            return;
        }
        AtomicReference<@Nullable Throwable> thrown = new AtomicReference<>();
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < workers; i++) {
            Thread helper = new Thread(worker, "whylink-worker");
            helper.setDaemon(true);
            helper.setUncaughtExceptionHandler((thread, failure) -> thrown.compareAndSet(null, failure));
            helper.start();
            helpers.add(helper);
        }
        try {
            worker.run();
        } finally {
            join(helpers);
        }
        Throwable failure = thrown.get();
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private static void join(List<Thread> helpers) {
        try {
            for (Thread helper : helpers) {
                helper.join();
            }
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    private static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("interrupted");
    }

    private static final class Frontier<T> {
        private final Deque<T> waiting = new ArrayDeque<>();
        private int running;
        private boolean failed;

        Frontier(T first) {
            waiting.add(first);
        }

        synchronized @Nullable T take() {
            try {
                while (waiting.isEmpty() && running > 0) {
                    wait();
                }
            } catch (InterruptedException e) {
                throw interrupted();
            }
            T item = waiting.pollLast();
            if (item != null) {
                running++;
            }
            return item;
        }

        /** Null says that the work failed. Then the others take nothing more. */
        synchronized void finish(@Nullable List<T> further) {
            failed |= further == null;
            if (further == null || failed) {
                waiting.clear();
            } else {
                waiting.addAll(further);
            }
            running--;
            notifyAll();
        }
    }
}
