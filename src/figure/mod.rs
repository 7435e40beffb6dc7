//! What a chart holds, whatever paints it.
