/* A JSON file, with the members that a repeated key would hide. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct Document Document;

/* A member of an object, or an element of an array, which has no name. */
typedef struct
{
  const char *name;
  JsonNode   *node;
} Item;

Document *document_load (const char *path, GError **error);
void      document_free (Document *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Document, document_free)

JsonNode *document_get_root (const Document *document);

/* The Items of an object or an array, in the file's order. Anything else, and
 * NULL, has none. They last as long as the document. */
GArray *document_list (const Document *document, JsonNode *node);

/* These take any node, or NULL. Where the member is missing or of another type
 * they give NULL or FALSE. */
JsonNode   *get_member (JsonNode *node, const char *name);
const char *get_string (JsonNode *node);
const char *get_text (JsonNode *node, const char *name);
gboolean    get_flag (JsonNode *node, const char *name);

/* Is NAN unless the member is a number. */
double get_real (JsonNode *node, const char *name);

/* Is -1 unless the member is a number from 0 to `maximum`. */
int get_number (JsonNode *node, const char *name, int maximum);
