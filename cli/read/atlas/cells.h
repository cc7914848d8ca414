/* The pictures that a sheet's JSON names, and the cells that lie in them. */
#pragma once

#include "cli/read/reader.h"
#include "document.h"

typedef struct
{
  const char   *name;   /* may be empty */
  Reader       *page;   /* the picture that it lies in */
  GeglRectangle area;   /* in that */
  gboolean      turned; /* it lies there a quarter turn clockwise */
  int           x, y;   /* where it goes in the frame, if it was trimmed */
  int           width, height; /* of the frame */
  int           duration;      /* -1 if it has none */
  JsonNode     *pivot;         /* may be NULL */

  /* For a sheet of separate layers. list_frames() fills these in. */
  int         layer;
  const char *blend_mode;
} Cell;

typedef struct
{
  GPtrArray *documents; /* the one that was named, and then its further packs */
  GPtrArray *pages;     /* Readers */
  GArray    *cells;     /* in the files' order */
  gboolean   listed;    /* they stand in an array, not in an object */
} Cells;

/* Adds the paths of all the other files that it reads to `files`. */
Cells *cells_load (const char *path, GPtrArray *files, GError **error);
void   cells_free (Cells *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Cells, cells_free)

/* A member of the first document's "meta", or NULL. */
JsonNode *cells_get_meta (const Cells *cells, const char *name);
