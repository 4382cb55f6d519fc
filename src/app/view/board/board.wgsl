// Draws the whole board on one quad, from a texel for each cell.

#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::globals}

struct View {
    // The places on the board at the quad's top left and bottom right.
    window: vec4<f32>,
    // The board's width and height, the pixels to a cell, and 1 if thin walls are plain lines.
    board: vec4<f32>,
    ambient: vec4<f32>,
    torch: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> view: View;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tiles: texture_2d<f32>;
// For each cell, its ground tile, its decor tile, its light and the sides that have a shore.
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var cells: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var smoothly: sampler;
// For each vertex, the masks of blocks, thin walls and mud that meet there.
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var vertices: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var tints: texture_2d<f32>;

const BLOCKS = 16u;
const THIN_WALLS = 32u;
const MUD = 48u;
const TORCHES = 64u;
const ORNAMENTS = 72u;
const MARKS = 144u;
// Beside a shore's four sides: the ground is solid, so it lies below the floor.
const SUNKEN = 16u;
// Below this many pixels to a cell the art is noise, and flat colours are clearer.
const DETAIL = 7.0;

fn tile(index: u32, within: vec2<f32>) -> vec4<f32> {
    return textureLoad(tiles, vec2(index % 16u, index / 16u) * 16u + min(vec2<u32>(within * 16.0), vec2(15u)), 0);
}

fn bytes(texel: vec4<f32>) -> vec4<u32> {
    return vec4<u32>(texel * 255.0 + 0.5);
}

// Lays a straight-alpha colour over a premultiplied one.
fn over(below: vec4<f32>, above: vec4<f32>) -> vec4<f32> {
    return vec4(above.rgb * above.a, above.a) + below * (1.0 - above.a);
}

fn light(place: vec2<f32>) -> vec3<f32> {
    let level = textureSampleLevel(cells, smoothly, place / view.board.xy, 0.0).b;
    let flicker = 1.0 + 0.07 * sin(globals.time * 7.0 + place.x * 0.7) * sin(globals.time * 4.3 + place.y * 0.9);
    return mix(view.ambient.rgb, view.torch.rgb * view.torch.a, min(level * flicker, 1.0));
}

// A cell's ground. Sand and the like fray into the floor, and a pool has a bank.
fn ground_at(cell: vec4<u32>, within: vec2<f32>) -> vec4<f32> {
    let own = tile(cell.r, within);
    if (cell.a & 15u) == 0u {
        return own;
    }
    let pixel = floor(within * 16.0);
    let has_shore = (vec4(cell.a) & vec4(1u, 2u, 4u, 8u)) != vec4(0u);
    let gaps = select(vec4(16.0), vec4(pixel.y, 15.0 - pixel.x, 15.0 - pixel.y, pixel.x), has_shore);
    let across = min(gaps.y, gaps.w);
    let down = min(gaps.x, gaps.z);
    let inland = min(min(across, down), across + down - 2.0);
    let land = tile(0u, within);
    if (cell.a & SUNKEN) == 0u {
        return select(own, land, inland < f32(u32(pixel.x * 3.0 + pixel.y * 5.0) % 7u) * 0.4 - 0.5);
    }
    if inland < 1.0 {
        return vec4(land.rgb * select(1.7, 1.0, inland < 0.0), 1.0);
    }
    if gaps.x < 4.0 {
        return vec4(select(land.rgb * 0.55, own.rgb * 0.45, gaps.x == 3.0), 1.0);
    }
    return vec4(own.rgb * select(1.0, 0.45, inland < 2.0), own.a);
}

// Rock that no floor touches is dim, so that the ways through it stand out.
fn rock_light(mask: u32, lit: vec4<f32>) -> vec4<f32> {
    return select(lit, vec4(view.ambient.rgb * view.ambient.a, 1.0), mask == 15u);
}

// Thin walls as lines, which leave room in a cell for numbers.
fn wall_lines(arms: u32, across: vec2<f32>) -> vec4<f32> {
    let half = max(0.045, 1.0 / view.board.z);
    let off = across - 0.5;
    let upright = abs(off.x) < half && (((arms & 1u) != 0u && off.y < half) || ((arms & 4u) != 0u && off.y > -half));
    let level = abs(off.y) < half && (((arms & 8u) != 0u && off.x < half) || ((arms & 2u) != 0u && off.x > -half));
    return vec4(tile(THIN_WALLS + 5u, vec2(0.5)).rgb, f32(upright || level));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    // Mesa 22's software renderer leaks a megabyte a frame if a branch depends on uniforms alone.
    // With this factor none does.
    let one = sign(in.position.w);
    let zoom = view.board.z * one;
    let has_lines = view.board.w * one > 0.0;
    let place = clamp(mix(view.window.xy, view.window.zw, in.uv), vec2(-0.499), view.board.xy + 0.499);
    let inside = all(place >= vec2(0.0)) && all(place < view.board.xy);
    let at = vec2<i32>(clamp(place, vec2(0.0), view.board.xy - 1.0));
    let cell = bytes(textureLoad(cells, at, 0));
    // From afar torches are only specks, so the light is even.
    let lit = vec4(select(light(place), vec3(min(view.torch.a, 1.4)), zoom < DETAIL), 1.0);
    var tint = textureLoad(tints, min(at, vec2<i32>(textureDimensions(tints)) - 1), 0);
    var colour = vec4(0.0);

    if zoom < DETAIL {
        let corner = bytes(textureLoad(vertices, at, 0));
        let ground = select(select(cell.r, MUD + 15u, (corner.b & 8u) != 0u), cell.g, cell.g >= MARKS);
        // A thin wall takes the first pixel of a cell, or its share of a smaller cell.
        let edge = select(step(fract(place) * zoom, vec2(1.0)), vec2(0.3), zoom < 2.5);
        let thin = max(edge.x * f32((corner.g & 4u) != 0u), edge.y * f32((corner.g & 2u) != 0u));
        let wall = vec4(tile(BLOCKS + 15u, vec2(0.35)).rgb, max(thin, f32((corner.r & 8u) != 0u)));
        colour = over(over(over(tile(0u, vec2(0.5)), tile(ground, vec2(0.5))) * lit, tint), wall * rock_light(corner.r, vec4(view.ambient.rgb, 1.0)));
        // On a huge, dark board the maze fades with distance, so that its crowd shines like stars.
        let is_night = tint.a == 0.0 && tile(0u, vec2(0.5)).g < 0.3 && view.board.x * view.board.y * one > 500000.0;
        let dusk = select(1.0, mix(0.12, 1.0, smoothstep(0.6, 5.0, zoom)), is_night);
        return vec4(colour.rgb * dusk, f32(inside));
    }

    let corner = bytes(textureLoad(vertices, vec2<i32>(clamp(place + 0.5, vec2(0.0), view.board.xy)), 0));
    let across = fract(place + 0.5);
    if inside {
        // A gap between tinted cells keeps them countable.
        tint.a *= select(1.0, 0.55, zoom > 14.0 && any(fract(place) * zoom < vec2(1.0)));
        let mud = tile(MUD + corner.b, across) * lit;
        // Mud shows through a tint as hatching, since a blend would be a colour that means nothing.
        let hatching = step(0.75, fract((place.x + place.y) * 3.0));
        let shade = mix(tint.a, min(tint.a * 1.2, 1.0), mud.a);
        colour = over(over(ground_at(cell, fract(place)) * lit, mud), vec4(tint.rgb, shade));
        colour = over(colour, vec4(mud.rgb, mud.a * tint.a * hatching));
    }
    colour = over(colour, tile(BLOCKS + corner.r, across) * rock_light(corner.r, lit));
    if has_lines {
        colour = over(colour, wall_lines(corner.g, across));
    } else {
        colour = over(colour, tile(THIN_WALLS + corner.g, across) * lit);
    }
    if inside && cell.g != 0u {
        let is_torch = cell.g >= TORCHES && cell.g < ORNAMENTS;
        let frame = select(0u, (u32(globals.time * 8.0) + u32(at.x + at.y)) % 4u, is_torch);
        colour = over(colour, tile(cell.g + frame, fract(place)) * select(lit, vec4(1.0), is_torch || cell.g >= MARKS));
    }
    return vec4(colour.rgb / max(colour.a, 0.001), colour.a);
}
