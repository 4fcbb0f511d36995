package dev.whylink.util;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value from a manifest, a stub or a package's metadata. What is missing or of another type reads as empty. */
public record Json(String text, List<Json> items, Map<String, Json> fields) {
    private static final Json EMPTY = word("");

    public static Json word(String text) {
        return new Json(text, List.of(), Map.of());
    }

    public static Json list(List<Json> items) {
        return new Json("", items, Map.of());
    }

    public static Json mapping(Map<String, Json> fields) {
        return new Json("", List.of(), fields);
    }

    /** Jackson limits the nesting, and so the depth of the recursion. */
    public static Json parse(byte[] document) throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(document)) {
            return parser.nextToken() == null ? EMPTY : read(parser);
        }
    }

    private static Json read(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Json> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return list(items);
        }
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Json> fields = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                fields.put(name, read(parser));
            }
            return mapping(fields);
        }
        return word(parser.getValueAsString(""));
    }

    public Json get(String field) {
        return fields.getOrDefault(field, EMPTY);
    }

    public List<String> texts() {
        List<String> texts = new ArrayList<>();
        items.forEach(item -> texts.add(item.text));
        return texts;
    }
}
