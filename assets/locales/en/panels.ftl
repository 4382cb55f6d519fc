# A button at the end of the top bar of the lab and of the editor, and its tooltip.
panels-share = Share
panels-share-tip = Copy a link to this
