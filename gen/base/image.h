/* Reading a user's PNG or JPEG. */
#ifndef BASE_IMAGE_H
#define BASE_IMAGE_H

#include "base/file.h"

typedef struct {
    int width, height;
    int channels;    /* 1 for grey, 3 for colour */
    int orientation; /* as Exif numbers it, or 0; from 5 to 8 it is shown on its side */
    Bytes pixels;    /* rows from the top, on white */
    Bytes jpeg;      /* the file itself, in place of the pixels, when a PDF can hold it as it is */
} Image;

/* Decodes the whole file, so that damage is found here. NULL after reporting it at `asked_at`. */
Image *image_load(Run *run, const char *path, Location asked_at, bool grey);
/* Its width over its height, as it is shown. */
double image_aspect(const Image *image);

#endif
