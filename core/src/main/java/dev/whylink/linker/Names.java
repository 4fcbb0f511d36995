package dev.whylink.linker;

import dev.whylink.binary.NameList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives each symbol name a number, once for a whole run, so that a replay compares no text. */
final class Names {
    private final Map<NameList, int[]> numbered = new ConcurrentHashMap<>();
    private final Map<Integer, String> versioned = new HashMap<>();
    private int[] slots = new int[1 << 14];
    private NameList[] lists = new NameList[1 << 13];
    private int[] positions = new int[1 << 13];
    private int[] hashes = new int[1 << 13];
    private int count;

    /** The number of each name. A default version, {@code f@@V}, has the number of plain {@code f}. */
    int[] numbersOf(NameList list) {
        int[] numbers = numbered.get(list);
        if (numbers != null) {
            return numbers;
        }
        // Comparing text is the slow part, and needs no lock for the names that are numbered by now.
        Table seen = snapshot();
        numbers = new int[list.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = seen.find(list, i);
        }
        return complete(list, numbers);
    }

    private synchronized Table snapshot() {
        return new Table(slots, lists, positions, hashes, count);
    }

    private synchronized int[] complete(NameList list, int[] numbers) {
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = numbers[i] >= 0 ? numbers[i] : number(list, i);
        }
        numbered.put(list, numbers);
        return numbers;
    }

    /** The first {@code count} names. Later ones only fill empty slots, and so never hide these. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Table(int[] slots, NameList[] lists, int[] positions, int[] hashes, int count) {
        /** The name's number, or else the complement of the empty slot at which the search ended. */
        int find(NameList list, int position) {
            int hash = list.hash(position);
            int mask = slots.length - 1;
            int slot = NameList.spread(hash) & mask;
            for (int known; (known = slots[slot] - 1) >= 0; slot = (slot + 1) & mask) {
                if (known < count && hashes[known] == hash && list.isSame(position, lists[known], positions[known])) {
                    return known;
                }
            }
            return ~slot;
        }
    }

    synchronized int numberOf(String name) {
        return number(NameList.of(List.of(name)), 0);
    }

    String name(int number) {
        return lists[number].name(positions[number]);
    }

    int count() {
        return count;
    }

    /** The names written {@code f@V}, by number. */
    Map<Integer, String> versioned() {
        return versioned;
    }

    private int number(NameList list, int position) {
        int found = new Table(slots, lists, positions, hashes, count).find(list, position);
        if (found >= 0) {
            return found;
        }
        if (list.hasVersion(position)) {
            String name = list.name(position);
            if (name.contains("@@")) {
                return numberOf(name.substring(0, name.indexOf("@@")));
            }
            versioned.put(count, name);
        }
        lists[count] = list;
        positions[count] = position;
        hashes[count] = list.hash(position);
        slots[~found] = ++count;
        if (count == hashes.length) {
            grow();
        }
        return count - 1;
    }

    private void grow() {
        lists = Arrays.copyOf(lists, count * 4);
        positions = Arrays.copyOf(positions, count * 4);
        hashes = Arrays.copyOf(hashes, count * 4);
        slots = new int[count * 8];
        int mask = slots.length - 1;
        for (int known = 0; known < count; known++) {
            int slot = NameList.spread(hashes[known]) & mask;
            while (slots[slot] != 0) {
                slot = (slot + 1) & mask;
            }
            slots[slot] = known + 1;
        }
    }
}
