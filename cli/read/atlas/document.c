#include <math.h>
#include <string.h>

#include "cli/read/file.h"
#include "cli/read/reader.h"
#include "document.h"

struct Document
{
  JsonParser   *parser;
  GHashTable   *members; /* an array of Items for each JsonObject */
  GStringChunk *names;
};

static void
clear_item (gpointer item)
{
  json_node_unref (((Item *) item)->node);
}

static void
keep_member (JsonParser *parser, JsonObject *object, const char *name,
             Document *self)
{
  GArray   *items = g_hash_table_lookup (self->members, object);
  JsonNode *node = json_object_get_member (object, name);

  if (!items)
    {
      items = g_array_new (FALSE, FALSE, sizeof (Item));
      g_array_set_clear_func (items, clear_item);
      g_hash_table_insert (self->members, json_object_ref (object), items);
    }

  Item item = { g_string_chunk_insert_const (self->names, name),
                json_node_ref (node) };
  g_array_append_val (items, item);
}

/* Windows' editors and shells start a text with a mark of its encoding. */
static char *
decode_text (GBytes *file, GError **error)
{
  gsize       size;
  const char *data = g_bytes_get_data (file, &size);
  gsize       mark = has_signature (file, 0, "\xef\xbb\xbf") ? 3 : 0;
  gboolean    wide = has_signature (file, 0, "\xff\xfe")
                  || has_signature (file, 0, "\xfe\xff");

  return wide ? g_convert (data, size, "UTF-8", "UTF-16", NULL, NULL, error)
              : g_strndup (data + mark, size - mark);
}

Document *
document_load (const char *path, GError **error)
{
  g_autoptr (GBytes) file = map_file (path, error);

  if (!file)
    return NULL;

  g_autoptr (Document) self = g_new (Document, 1);
  g_autoptr (GError)   fault = NULL;
  g_autofree char     *text = decode_text (file, &fault);

  *self = (Document) { json_parser_new (),
                       g_hash_table_new_full (
                           NULL, NULL, (GDestroyNotify) json_object_unref,
                           (GDestroyNotify) g_array_unref),
                       g_string_chunk_new (256) };
  g_signal_connect (self->parser, "object-member", G_CALLBACK (keep_member),
                    self);
  if (text && json_parser_load_from_data (self->parser, text, -1, &fault))
    return g_steal_pointer (&self);

  g_autoptr (GString) place = g_string_new (fault->message);

  /* That is the parser's name for a text that came from memory. */
  g_string_replace (place, "<data>", path, 1);
  fail_to_read (path, place->str, error);
  return NULL;
}

void
document_free (Document *self)
{
  g_hash_table_unref (self->members);
  g_object_unref (self->parser);
  g_string_chunk_free (self->names);
  g_free (self);
}

JsonNode *
document_get_root (const Document *self)
{
  return json_parser_get_root (self->parser);
}

GArray *
document_list (const Document *self, JsonNode *node)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));

  if (node && JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *array = json_node_get_array (node);

      for (guint i = 0; i < json_array_get_length (array); i++)
        g_array_append_vals (
            items, &(Item) { NULL, json_array_get_element (array, i) }, 1);
    }
  else if (node && JSON_NODE_HOLDS_OBJECT (node))
    {
      GArray *members =
          g_hash_table_lookup (self->members, json_node_get_object (node));

      if (members)
        g_array_append_vals (items, members->data, members->len);
    }
  return items;
}

JsonNode *
get_member (JsonNode *node, const char *name)
{
  JsonNode *member =
      node && JSON_NODE_HOLDS_OBJECT (node)
          ? json_object_get_member (json_node_get_object (node), name)
          : NULL;

  return member && !JSON_NODE_HOLDS_NULL (member) ? member : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node && json_node_get_value_type (node) == type;
}

const char *
get_string (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

const char *
get_text (JsonNode *node, const char *name)
{
  return get_string (get_member (node, name));
}

gboolean
get_flag (JsonNode *node, const char *name)
{
  JsonNode *member = get_member (node, name);

  return holds (member, G_TYPE_BOOLEAN) && json_node_get_boolean (member);
}

double
get_real (JsonNode *node, const char *name)
{
  JsonNode *member = get_member (node, name);

  return holds (member, G_TYPE_INT64) || holds (member, G_TYPE_DOUBLE)
             ? json_node_get_double (member)
             : NAN;
}

int
get_number (JsonNode *node, const char *name, int maximum)
{
  double number = get_real (node, name);

  return number >= 0 && number <= maximum ? lround (number) : -1;
}
