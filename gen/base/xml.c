/* Builds elements from libxml2's SAX events. Lines are counted here, from the position of each
   tag, because libxml2 gives only a tag's last line. */
#include "base/xml.h"

#include "base/encoding.h"
#include "base/limits.h"

#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

/* Formations may nest to the limit, inside an order of battle and a side and around a unit. */
enum { DEEPEST = LIMIT_NESTING + 3 };

typedef struct {
    Run *run;
    xmlParserCtxt *parser;
    Bytes text;
    const char *counted; /* lines are counted up to here */
    Location where;
    Element *root, *open;
    Buffer pending;
    Hash names;
    int depth, elements;
    bool has_returns, wants_heading, failed;
} Reader;

static int count_line_ends(const char *from, const char *to, char byte) {
    int count = 0;
    for (; (from = memchr(from, byte, (size_t)(to - from))); from++)
        count += byte == '\n' || from[1] != '\n';
    return count;
}

/* A line ends in LF, or in a CR with no LF after it. */
static Location locate(Reader *reader, const char *at) {
    if (at > reader->counted) {
        reader->where.line +=
            count_line_ends(reader->counted, at, '\n') +
            (reader->has_returns ? count_line_ends(reader->counted, at, '\r') : 0);
        reader->counted = at;
    }
    return reader->where;
}

static const char *position(const Reader *reader) {
    const xmlParserInput *input = reader->parser->input;
    size_t offset = input && input->cur ? input->consumed + (size_t)(input->cur - input->base) : 0;
    return reader->text.data + (offset < reader->text.length ? offset : reader->text.length);
}

static void refuse(Reader *reader, const char *why) {
    if (!reader->failed)
        report_error(reader->run, locate(reader, position(reader)), "%s", why);
    reader->failed = true;
}

static void stop(Reader *reader, const char *why) {
    refuse(reader, why);
    xmlStopParser(reader->parser);
}

static const char *intern(Reader *reader, const xmlChar *name) {
    char *known = hash_get(&reader->names, (const char *)name);
    if (!known) {
        known = text_copy(reader->run->arena, (const char *)name);
        hash_put(&reader->names, known, known);
    }
    return known;
}

/* Returns whether what was pending was blank but not empty. */
static bool flush_text(Reader *reader) {
    const char *text = buffer_text(&reader->pending);
    bool blank = text_is_blank(text);
    if (!blank && reader->open) {
        Arena *arena = reader->run->arena;
        element_add(arena, reader->open, NULL, reader->where)->text = text_copy(arena, text);
    }
    reader->pending.length = 0;
    return blank && *text;
}

bool xml_next_attribute(XmlSpan *span) {
    const char *at = span->end;
    if (*at == '<')
        at += strcspn(at, " \t\r\n/>");
    span->start = at;
    span->name = at + strspn(at, " \t\r\n");
    span->name_length = strcspn(span->name, " \t\r\n=/>");
    const char *open = span->name_length ? strpbrk(span->name, "\"'") : NULL;
    const char *close = open ? strchr(open + 1, *open) : NULL;
    if (close)
        span->end = close + 1;
    return close != NULL;
}

/* Without entity substitution, libxml2 hands an ampersand over as a character reference. */
static const char *attribute_value(Arena *arena, const xmlChar *start, const xmlChar *end) {
    char *value = text_slice(arena, (const char *)start, (size_t)(end - start));
    char *out = strchr(value, '&');
    if (!out)
        return value;
    for (const char *in = out; *in; in += text_starts_with(in, "&#38;") ? 5 : 1)
        *out++ = *in;
    *out = '\0';
    return value;
}

static void add_attributes(Reader *reader, Element *element, int count, const xmlChar **fields) {
    Arena *arena = reader->run->arena;
    element->attributes.items = ARENA_ARRAY(arena, Attribute, (size_t)count);
    element->attributes.capacity = (size_t)count;
    XmlSpan span = {.end = element->tag};
    for (int i = 0; i < count; i++, fields += 5) {
        while (xml_next_attribute(&span) && text_starts_with(span.name, "xmlns")) {
        }
        Location where = locate(reader, span.name);
        /* Prefixed attributes, such as xsi:noNamespaceSchemaLocation, are for other programs. */
        if (!fields[1])
            element->attributes.items[element->attributes.count++] =
                (Attribute){intern(reader, fields[0]), attribute_value(arena, fields[3], fields[4]),
                            where, false};
    }
}

/* The last < up to there, which opens the tag, since no value may hold one. */
static const char *tag_before(const Reader *reader, const char *end) {
    const char *tag = reader->counted;
    for (const char *next = tag;
         next <= end && (next = memchr(next, '<', (size_t)(end - next) + 1)); next++)
        tag = next;
    return tag;
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted, const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces;
    Reader *reader = data;
    if (++reader->depth > DEEPEST)
        stop(reader, "elements are nested past the limit of 32; close some, or flatten the tree");
    if (++reader->elements > LIMIT_ELEMENTS)
        stop(reader, "the file is past the limit of 100,000 units or 400,000 elements; split it");
    if (reader->failed)
        return;
    bool space_before = flush_text(reader);
    const char *tag = tag_before(reader, position(reader));
    Element *element =
        element_add(reader->run->arena, reader->open, intern(reader, name), locate(reader, tag));
    element->tag = tag;
    element->space_before = space_before;
    add_attributes(reader, element, attribute_count - defaulted, attributes);
    reader->open = element;
    if (!reader->root)
        reader->root = element;
    if (reader->wants_heading)
        xmlStopParser(reader->parser);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    Reader *reader = data;
    if (reader->failed)
        return;
    flush_text(reader);
    reader->open = reader->open->parent;
    reader->depth--;
}

static void on_text(void *data, const xmlChar *text, int length) {
    Reader *reader = data;
    buffer_add_bytes(&reader->pending, text, (size_t)length);
}

static void on_entity(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id,
                      xmlChar *content) { // NOLINT(readability-non-const-parameter): SAX's type
    (void)name, (void)type, (void)public_id, (void)system_id, (void)content;
    stop(data, "entity declarations are not allowed; remove the <!ENTITY> and write its text out");
}

static void on_unparsed_entity(void *data, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id, const xmlChar *notation) {
    (void)notation;
    on_entity(data, name, 0, public_id, system_id, NULL);
}

static const char *remedy(const Reader *reader, int code) {
    switch (code) {
    case XML_ERR_TAG_NAME_MISMATCH:
    case XML_ERR_TAG_NOT_FINISHED:
        if (!reader->open)
            break;
        return text_format(reader->run->arena, "close the <%s> of line %d with /> or </%s>",
                           reader->open->name, reader->open->where.line, reader->open->name);
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_UNDECLARED_ENTITY:
    case XML_WAR_UNDECLARED_ENTITY:
    case XML_ERR_NAME_REQUIRED:
        return "write & as &amp; and < as &lt;, and type other characters as they are";
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
    case XML_ERR_LT_IN_ATTRIBUTE:
    case XML_ERR_SPACE_REQUIRED:
        return "write each value in straight quotes, as name=\"value\" or span='10\"'";
    case XML_ERR_ATTRIBUTE_REDEFINED:
        return "give each attribute once";
    default:
        break;
    }
    return "check the quotes and angle brackets on this line and the one before";
}

#if LIBXML_VERSION >= 21200
static void on_error(void *data, const xmlError *error) {
#else
static void on_error(void *data, xmlError *error) {
#endif
    Reader *reader = data;
    bool matters = error->level == XML_ERR_FATAL || error->code == XML_WAR_UNDECLARED_ENTITY;
    if (reader->failed || !matters)
        return;
    Arena *arena = reader->run->arena;
    const char *what = text_clean(arena, error->message ? error->message : "");
    refuse(reader, text_format(arena, "this is not well-formed XML (%.120s); %s", what,
                               remedy(reader, error->code)));
}

const char *xml_overloaded_tag(const char *text) {
    for (const char *tag = strchr(text, '<'); tag;) {
        const char *next = strchr(tag + 1, '<');
        bool long_enough = !next || next - tag > LIMIT_ATTRIBUTES;
        XmlSpan span = {.end = tag};
        for (int count = 0; long_enough && !strchr("!?/", tag[1]) && xml_next_attribute(&span) &&
                            (!next || span.end < next);)
            if (++count > LIMIT_ATTRIBUTES)
                return tag;
        tag = next;
    }
    return NULL;
}

static Element *parse(Run *run, const char *path, Bytes text, bool wants_heading) {
    Reader reader = {.run = run,
                     .wants_heading = wants_heading,
                     .counted = text.data,
                     .has_returns = memchr(text.data, '\r', text.length) != NULL,
                     .where = {.file = path, .line = 1},
                     .pending.arena = run->arena,
                     .names.arena = run->arena};
    /* XML forbids blank lines before the declaration, but pasted files have them. */
    size_t blank = strspn(text.data, " \t\r\n");
    reader.text = (Bytes){text.data + blank, text.length - blank};
    if (!reader.text.length) {
        report_error(run, WHOLE_FILE(path), "the file is empty; `adjutant new` writes a starter");
        return NULL;
    }
    const char *overloaded = xml_overloaded_tag(text.data);
    if (overloaded) {
        report_error(run, locate(&reader, overloaded),
                     "this element is past the limit of 500 attributes; remove some");
        return NULL;
    }
    reader.parser =
        memory_or_exit(xmlCreateMemoryParserCtxt(reader.text.data, (int)reader.text.length));
    xmlCtxtUseOptions(reader.parser, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
    *reader.parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                          .startElementNs = on_start,
                                          .endElementNs = on_end,
                                          .characters = on_text,
                                          .ignorableWhitespace = on_text,
                                          .cdataBlock = on_text,
                                          .entityDecl = on_entity,
                                          .unparsedEntityDecl = on_unparsed_entity,
                                          .serror = on_error};
    reader.parser->userData = &reader;
    xmlParseDocument(reader.parser);
    if (!reader.root || !reader.parser->wellFormed)
        refuse(&reader, "this is not well-formed XML; check its quotes and angle brackets");
    xmlFreeDoc(reader.parser->myDoc);
    xmlFreeParserCtxt(reader.parser);
    if (reader.failed || !reader.root)
        return NULL;
    reader.root->text = text.data;
    return reader.root;
}

Element *xml_parse(Run *run, const char *path, Bytes text) {
    return parse(run, path, text, false);
}

const Element *xml_builtin_heading(Run *run, const char *path) {
    Bytes bytes;
    return file_read(run, path, NOWHERE, &bytes) ? parse(run, path, bytes, true) : NULL;
}

Element *xml_load(Run *run, const char *path, Location asked_at) {
    bool is_builtin = file_is_builtin(path);
    Bytes bytes;
    if (!file_read(run, path, asked_at, &bytes) ||
        (!is_builtin && !encoding_to_utf8(run, path, bytes, &bytes)))
        return NULL;
    if (!is_builtin)
        return xml_parse(run, path, bytes);
    if (!hash_get(run->built_in, path))
        hash_put(run->built_in, path, xml_parse(run, path, bytes));
    return hash_get(run->built_in, path);
}

static void add_escaped(Buffer *out, const char *text, char quote) {
    for (; *text; text++) {
        if (*text == '&')
            buffer_add(out, "&amp;");
        else if (*text == '<')
            buffer_add(out, "&lt;");
        else if (*text == '>')
            buffer_add(out, "&gt;");
        else if (*text == quote)
            buffer_add(out, "&quot;");
        else
            buffer_add_char(out, *text);
    }
}

void xml_add_attribute(Buffer *out, const char *name, const char *value) {
    char quote = strchr(value, '"') && !strchr(value, '\'') ? '\'' : '"';
    buffer_format(out, " %s=%c", name, quote);
    add_escaped(out, value, quote);
    buffer_add_char(out, quote);
}

void xml_add_text(Buffer *out, const char *text) {
    add_escaped(out, text, '\0');
}
