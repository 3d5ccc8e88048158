/* Where things are in an XML file, and changing it in place. */
#include "base/xml_edit.h"
#include "unit.h"

static Element *parse(void **state, const char *text) {
    return xml_parse(*state, "army.xml", bytes_of(text));
}

static XmlEditor open_editor(void **state, const char *text) {
    return (XmlEditor){.arena = arena_of(state), .root = parse(state, text)};
}

static void each_attribute_knows_its_own_line(void **state) {
    static const char *const ends[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const char *end = ends[i];
        const char *text =
            text_format(arena_of(state), "%s<oob><!-- <é> -->%s<unit a='>'%s%sb='2'%s/></oob>", end,
                        end, end, end, end);
        const Element *unit = parse(state, text)->first_child;
        assert_int_equal(unit->where.line, 3);
        assert_int_equal(element_where(unit, "a").line, 3);
        assert_int_equal(element_where(unit, "b").line, 5);
    }
}

static void lines_are_counted_past_65535(void **state) {
    Buffer text = {.arena = arena_of(state)};
    buffer_add(&text, "<oob>");
    for (int i = 0; i < 70000; i++)
        buffer_add_char(&text, '\n');
    buffer_add(&text, "<unit/></oob>");
    assert_int_equal(parse(state, text.data)->first_child->where.line, 70001);
}

static void a_written_attribute_reads_back(void **state) {
    const char *value = "8\" d'Erlon & <Ney> &#38;";
    Buffer text = {.arena = arena_of(state)};
    buffer_add(&text, "<unit");
    xml_add_attribute(&text, "name", value);
    buffer_add(&text, "/>");
    assert_string_equal(element_get(parse(state, text.data), "name"), value);
}

static void bad_xml_is_refused_at_its_line(void **state) {
    assert_null(parse(state, "<oob>\n<side>\n</oob>"));
    assert_last_error(*state, 3, "close the <side> of line 2");
    assert_null(parse(state, "<!DOCTYPE oob [\n<!ENTITY a 'b'>]><oob>&a;</oob>"));
    assert_last_error(*state, 2, "entity declarations are not allowed");
}

static void editing_leaves_every_other_character(void **state) {
    XmlEditor editor = open_editor(state, "<oob><!-- sp='1' -->\n"
                                          "  <f start-sp = '9'\n     sp='4'  old=\"x\" /></oob>\n");
    const Element *formation = editor.root->first_child;
    xml_edit_attribute(&editor, formation, "note", "8\"");
    xml_edit_attribute(&editor, formation, "old", NULL);
    xml_edit_attribute(&editor, formation, "sp", "3");
    xml_edit_attribute(&editor, formation, "absent", NULL);
    assert_string_equal(xml_edit_finish(&editor).data,
                        "<oob><!-- sp='1' -->\n"
                        "  <f start-sp = '9'\n     sp='3' note='8\"' /></oob>\n");
}

static void children_open_an_empty_element_with_the_files_line_ends(void **state) {
    XmlEditor editor = open_editor(state, "<oob>\r\n  <f/>\r\n</oob>");
    xml_edit_add_child(&editor, editor.root->first_child, "<a/>");
    xml_edit_add_child(&editor, editor.root->first_child, "<b/>");
    xml_edit_attribute(&editor, editor.root->first_child, "sp", "2");
    assert_string_equal(xml_edit_finish(&editor).data,
                        "<oob>\r\n  <f sp=\"2\">\r\n    <a/>\r\n    <b/>\r\n  </f>\r\n</oob>");
}

static void an_edited_file_declares_utf8(void **state) {
    XmlEditor editor = open_editor(state, "<?xml version='1.0' encoding='ISO-8859-1'?><é/>");
    assert_string_equal(xml_edit_finish(&editor).data,
                        "<?xml version='1.0' encoding='UTF-8'?><é/>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UNIT_TEST(each_attribute_knows_its_own_line),
        UNIT_TEST(lines_are_counted_past_65535),
        UNIT_TEST(a_written_attribute_reads_back),
        UNIT_TEST(bad_xml_is_refused_at_its_line),
        UNIT_TEST(editing_leaves_every_other_character),
        UNIT_TEST(children_open_an_empty_element_with_the_files_line_ends),
        UNIT_TEST(an_edited_file_declares_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
