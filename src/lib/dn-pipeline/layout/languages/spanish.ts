import type { Language } from "./language";

const QTY = "(cantidad|cant|ctd|cdad|unidades|uds)";

export const spanish: Language = {
  decimalMark: ",",
  numbered: "* (no|n|número|núm|nro), (no|n|número|núm|nro) (de|del|) *",
  titles: {
    deliveryTitle:
      "albarán (de entrega|de venta|de salida|valorado|), nota de (entrega|envío|remisión), remito, guía de (despacho|remisión), (ticket|tique) de (báscula|pesaje), hoja de suministro, carta de porte",
    invoiceTitle: "factura (simplificada|proforma|de venta|), autofactura",
    creditTitle: "(nota de|) abono, nota de crédito, factura rectificativa",
    returnsTitle: "(albarán|nota) de (devolución|recogida), devolución",
    onHireTitle: "albarán de alquiler",
    offHireTitle: "albarán de (devolución|recogida|fin) de alquiler",
    statementTitle: "extracto (de cuenta|), estado de cuenta",
    otherTitle:
      "presupuesto, oferta, cotización, confirmación de pedido, orden de compra, ficha (técnica|de seguridad), certificado de (calidad|conformidad), (lista|hoja) de (picking|preparación), contrato de alquiler",
  },
  references: {
    noteNumber: "#entrega, #alb, #envío",
    anyNumber: "número, núm, documento, #serie",
    ownReference: "(n|nuestra) (ref|referencia)",
    buyerOrder:
      "(su|s|vuestro) (pedido|ref|referencia|orden|no de pedido|no pedido), (pedido|ref|referencia) (de|del|) cliente, orden de compra",
    anyOrder: "pedido, ref pedido",
    anyReference: "referencia",
    otherReference:
      "(nuestro|n) pedido, pedido (de venta|interno), #cliente, (código|cód) (de|) cliente, teléfono, tfno, tlf, cif, nif, matrícula, vehículo, camión, ruta, #obra, #lote, #presupuesto, remolque, móvil",
  },
  labels: {
    deliveryDate:
      "(fecha|f) (de|) (entrega|suministro), entregado el, (entregada|entregados|entregadas|suministrado|servido) el",
    despatchDate: "(fecha|f) (de|) (envío|salida|expedición|carga)",
    noteDate: "(fecha|f) (de|del|) (albarán|documento|emisión|factura)",
    anyDate: "fecha (y hora|)",
    otherDate:
      "(fecha|f) (de|del|) (pedido|impresión|vencimiento|fabricación|caducidad), vencimiento, entrega prevista",
    supplier: "proveedor, remitente, expedidor",
    buyer:
      "cliente, destinatario, (dirección|lugar) de (entrega|envío|facturación), (entregar|enviar|facturar) (a|en), obra, datos del cliente, destino",
    haulier: "transportista, agencia, transportado por",
    signature:
      "firma (y sello|del cliente|), recibí (conforme|), conforme (cliente|el cliente), recibido por, firmado",
    stamp: "recibido",
    amountDue: "total (a pagar|factura)",
    product: "producto, descripción, designación, tipo de hormigón",
    productCode: "código (de|) (producto|artículo)",
    thisLoad: "(cantidad|volumen) (entregada|servida|suministrada|entregado|suministrado)",
    anyQuantity: "cantidad, volumen",
    net: "(peso|) neto",
    gross: "(peso|) bruto",
    tare: "tara",
    meterStart: "(lectura|contador) inicial",
    meterEnd: "(lectura|contador) final",
    sentBack: "(cantidad|hormigón) (devuelta|devuelto)",
    otherFigure: "cantidad pedida, acumulado, pendiente, hora, conductor",
  },
  columns: {
    position: "línea, lín",
    code: "(código|cód|referencia|ref) (artículo|producto|)",
    item: "artículo, artículos, producto",
    description:
      "descripción (del artículo|del producto|de la mercancía|), concepto, denominación, detalle, designación",
    size: "medidas, formato, tamaño, largo, ancho, espesor",
    unit: "unidad, ud, udm, unid, unidad de medida, medida",
    thisDelivery: "esta entrega",
    delivered: `(${QTY}|) (entregada|entregado|entregadas|servida|servido|servidas|enviada|enviado|suministrada)`,
    quantity: QTY,
    received: `(${QTY}|) (recibida|recibido)`,
    ordered: `(${QTY}|) (pedida|pedido|pedidas|solicitada|solicitado)`,
    toFollow: `(${QTY}|) (pendiente|pendientes|pdte|pte|resto)`,
    previous: "ya (entregado|servido), (entregado|servido) (antes|anterior), (m3|) (acumulado|acumulados)",
    sentBack: "(cantidad|) (devuelta|rechazada)",
    packs: "bultos, palés, palets, cajas, paquetes",
    perPack: "(uds|unidades) (por|) (caja|palé|palet|bulto)",
    weight: "peso (neto|total|), neto, kilos",
    tare: "tara",
    price: "precio (unitario|unidad|), importe, dto, descuento, iva",
    other: "lote, observaciones, ubicación, almacén, bruto",
  },
  markers: {
    total: "suma (y sigue|anterior), peso (total|neto|bruto), base imponible, (no|número) de bultos",
    totalCount: "total unidades, cantidad total",
    notDelivered:
      "(artículos|material|cantidades|) (pendiente|pendientes) de (entrega|servir|entregar), (artículos|cantidades) pendientes",
    detail: "lote, no de (lote|serie), origen, país de origen, partida arancelaria",
    heading: "observaciones, notas, comentarios, pedido, gracias, la mercancía",
    continues: "continúa, suma y sigue, sigue en",
    earlier: "anterior, último, última, sustituye, reemplaza, próxima",
    own: "nuestro, nuestra",
    copy: "copia, ejemplar, duplicado",
    continued: "suma anterior, viene de",
    page: "página, pág, hoja",
    terms: "condiciones generales (de venta|)",
    complaint: "roto, rotos, rota, rotas, rotura, solo",
    fault:
      "dañado, dañados, dañada, dañadas, defectuoso, falta, faltan, rechazado, devuelto, devueltos, no (entregado|recibido|servido)",
  },
  months: [
    "enero, ene",
    "febrero",
    "marzo",
    "abril, abr",
    "mayo",
    "junio",
    "julio",
    "agosto, ago",
    "septiembre, setiembre",
    "octubre",
    "noviembre",
    "diciembre, dic",
  ],
  of: "de",
  legalForms: "sl, slu, sau, sa, scoop",
};
