const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#4450d8"/>' +
  '<path d="M12 7v10M7 12h10M16 22h9" stroke="#fff" stroke-width="3" stroke-linecap="round"/></svg>';

export const LOGO = `data:image/svg+xml,${encodeURIComponent(SVG)}`;
