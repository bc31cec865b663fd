// Replaces the theme's script of this name: half a megabyte, for icons that its web font also has.
