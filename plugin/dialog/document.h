/* A draft, tied to its image and to the procedure's config. None of it touches
 * the image until it is kept. It has no widgets, and belongs to the main
 * thread.
 *
 * It emits "changed" when the draft does, and when `image_error` has. */
#pragma once

#include "output/file-type.h"
#include "plugin/gimp/request.h"
#include "plugin/model/draft.h"
#include "rescue.h"

#define LIVEN_TYPE_DOCUMENT (liven_document_get_type ())
G_DECLARE_FINAL_TYPE (LivenDocument, liven_document, LIVEN, DOCUMENT, GObject)

/* The draft's settings that are no argument of the procedure. */
#define LIVEN_FILE_TYPE_SETTING   "file-type"
#define LIVEN_WRITES_JSON_SETTING "writes-json"

/* The fields are for reading. What is set on `config` goes into the draft as an
 * edit, and `config` and the two fields after it follow the draft. */
struct _LivenDocument
{
  GObject parent_instance;

  GimpImage  *image;
  LivenDraft *draft;

  GimpProcedureConfig *config;
  LivenFileType        file_type;
  gboolean             writes_json;

  GError *image_error; /* why the image cannot be read just now, or NULL */

  LivenRescue  *rescue;
  gboolean      is_following; /* `config` is being set from the draft */
  GCancellable *reading;      /* while the image is being read again */
  guint         timer;
};

/* Takes the scene. Dispose of the document before the queue closes. */
LivenDocument *liven_document_new (GimpImage           *image,
                                   GimpProcedureConfig *config,
                                   LivenScene          *scene);

/* While it watches, the draft follows what changes in the image. It takes one
 * last look when it stops. */
void liven_document_watch_image (LivenDocument *document, gboolean watch);

/* `config` may be a changed copy of the document's. Its "animation" says which
 * are wanted. */
LivenRequest *liven_document_new_request (LivenDocument       *document,
                                          GimpProcedureConfig *config,
                                          GError             **error);

/* Where the file will be posted, or NULL. */
const LivenTarget *liven_document_get_target (const LivenDocument *document);

/* For a file of the chosen type, which is never written. */
LivenRequest *liven_document_new_preview_request (LivenDocument *document,
                                                  GError       **error);

/* Its control is hidden for such a file, so the user must not be warned of it.
 */
void liven_drop_unused_loops (GimpProcedureConfig *config, LivenFileType type);

/* The name of the file, if there is one, follows the type. */
void liven_document_set_file_type (LivenDocument *document, LivenFileType type);
void liven_document_set_writes_json (LivenDocument *document,
                                     gboolean       writes_json);

/* Takes all but the names of files from `settings`, which it changes. */
gboolean liven_document_take_settings (LivenDocument       *document,
                                       GimpProcedureConfig *settings,
                                       GError             **error);

/* Goes back to the image's filters, with the settings of a new image. */
void liven_document_reset_to_defaults (LivenDocument *document);

/* Whether keeping would change the image, which it may with no edit at all. */
gboolean liven_document_needs_keeping (LivenDocument *document);

/* Puts the filters and the settings into the image. */
gboolean liven_document_keep (LivenDocument *document, GError **error);
